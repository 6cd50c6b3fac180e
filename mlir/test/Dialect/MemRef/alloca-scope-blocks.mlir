// RUN: mlir-opt %s -split-input-file -verify-diagnostics | mlir-opt -split-input-file -canonicalize | FileCheck %s

func.func private @effect()

// CHECK-LABEL: @two_returns
//       CHECK:   memref.alloca_scope {
//  CHECK-NEXT:     cf.cond_br
//       CHECK:     call @effect
//  CHECK-NEXT:     memref.alloca_scope.return
//       CHECK:     memref.alloca_scope.return
func.func @two_returns(%c: i1) {
  memref.alloca_scope {
    cf.cond_br %c, ^first, ^second
  ^first:
    func.call @effect() : () -> ()
    memref.alloca_scope.return
  ^second:
  }
  return
}

// -----

func.func @other_return() {
  // expected-error @below {{expects its region to return with 'memref.alloca_scope.return', found 'llvm.return'}}
  memref.alloca_scope {
    llvm.return
  }
  return
}
