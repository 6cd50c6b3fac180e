// RUN: mlir-opt %s -affine-scalrep -cse | FileCheck %s

// CHECK-LABEL: @realloc_reads_its_source
// CHECK: affine.store
// CHECK: memref.realloc
func.func @realloc_reads_its_source(%x: i32) -> (i32, memref<8xi32>) {
  %old = memref.alloc() : memref<4xi32>
  affine.store %x, %old[0] : memref<4xi32>
  %y = affine.load %old[0] : memref<4xi32>
  %new = memref.realloc %old : memref<4xi32> to memref<8xi32>
  return %y, %new : i32, memref<8xi32>
}
