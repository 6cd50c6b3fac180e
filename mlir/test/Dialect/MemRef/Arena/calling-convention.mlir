// RUN: mlir-opt %s -plan-buffer-arena=storage=argument -ptr-calling-convention | FileCheck %s

// CHECK-LABEL: func @may_free
// CHECK-SAME: ptr {llvm.align = 16 : i64, {{.*}}ptr.arena_size = 16 : i64})
func.func @may_free(%given: memref<4xf32>, %cond: i1) {
  %a = memref.alloc() : memref<4xf32>
  %either = arith.select %cond, %a, %given : memref<4xf32>
  memref.dealloc %either : memref<4xf32>
  return
}

// The pointer to a part of an arena could not stand for the allocated one.
// CHECK-LABEL: func @caller
// CHECK: memref.alloc() {alignment = 16 : i64} : memref<16xi8>
// CHECK: call @may_free
func.func @caller(%given: memref<4xf32>, %cond: i1) {
  %a = memref.alloc() : memref<4xf32>
  memref.copy %given, %a : memref<4xf32> to memref<4xf32>
  call @may_free(%given, %cond) : (memref<4xf32>, i1) -> ()
  return
}
