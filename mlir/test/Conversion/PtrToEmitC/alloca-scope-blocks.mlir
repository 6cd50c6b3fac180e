// RUN: mlir-opt %s -convert-ptr-to-emitc -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: emitc.func @branches
//  CHECK-SAME:   %{{.*}}: i1, %[[X:.*]]: i32, %[[Y:.*]]: i32)
//   CHECK-NOT:   alloca_scope
//       CHECK:   cf.br ^[[END:.*]](%[[X]] : i32)
//       CHECK:   cf.br ^[[END]](%[[Y]] : i32)
//       CHECK: ^[[END]](%[[RESULT:.*]]: i32):
//  CHECK-NEXT:   return %[[RESULT]]
func.func @branches(%c: i1, %x: i32, %y: i32) -> i32 {
  %0 = memref.alloca_scope -> i32 {
    cf.cond_br %c, ^first, ^second
  ^first:
    memref.alloca_scope.return %x : i32
  ^second:
    memref.alloca_scope.return %y : i32
  }
  return %0 : i32
}

// -----

func.func @in_a_conditional(%c: i1) {
  scf.if %c {
    // expected-error @below {{it has branches inside structured control flow}}
    // expected-note @below {{run -convert-scf-to-cf first}}
    memref.alloca_scope {
      cf.br ^next
    ^next:
    }
  }
  return
}
