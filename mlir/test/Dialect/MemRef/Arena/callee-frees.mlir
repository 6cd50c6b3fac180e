// RUN: mlir-opt %s -plan-buffer-arena -remarks-filter-missed=plan-buffer-arena -verify-diagnostics -ptr-calling-convention | FileCheck %s

func.func private @frees_if_owned(%m: memref<4xf32>, %owned: i1) {
  scf.if %owned {
    memref.dealloc %m : memref<4xf32>
  }
  return
}

// CHECK-LABEL: func @keeps_ownership
// CHECK: memref.view
func.func @keeps_ownership(%no: i1) {
  %a = memref.alloc() : memref<4xf32>
  call @frees_if_owned(%a, %no) : (memref<4xf32>, i1) -> ()
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @public(%m: memref<4xf32>, %owned: i1) {
  call @frees_if_owned(%m, %owned) : (memref<4xf32>, i1) -> ()
  return
}

// CHECK-LABEL: func @calls_public
// CHECK-NOT: memref.view
func.func @calls_public(%no: i1) {
  // expected-remark @below {{a public callee may seem to free it}}
  %a = memref.alloc() : memref<4xf32>
  call @public(%a, %no) : (memref<4xf32>, i1) -> ()
  memref.dealloc %a : memref<4xf32>
  return
}
