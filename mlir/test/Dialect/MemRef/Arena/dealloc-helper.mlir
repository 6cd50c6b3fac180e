// RUN: mlir-opt %s -bufferization-lower-deallocations -plan-buffer-arena | FileCheck %s
// RUN: mlir-opt %s -bufferization-lower-deallocations -convert-scf-to-cf -plan-buffer-arena | FileCheck %s

// The pointers in the tables of the helper do not escape, and keep no buffer
// live.
// CHECK-LABEL: func @several
// CHECK: %[[ARENA:.*]] = memref.alloc() {{.*}} memref<1024xi8>
// CHECK-NOT: memref.alloc(
// CHECK-NOT: memref.dealloc
// CHECK: memref.dealloc %[[ARENA]]
// CHECK-NEXT: return
func.func @several(%in: memref<256xf32>, %cond: i1) {
  %a = memref.alloc() : memref<256xf32>
  %b = memref.alloc() : memref<256xf32>
  memref.copy %in, %a : memref<256xf32> to memref<256xf32>
  memref.copy %in, %b : memref<256xf32> to memref<256xf32>
  bufferization.dealloc (%a, %b : memref<256xf32>, memref<256xf32>) if (%cond, %cond)
  return
}
