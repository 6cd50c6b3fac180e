// RUN: mlir-opt %s -acc-implicit-data | FileCheck %s

// CHECK-LABEL: func @view_of_mapped_buffer
// CHECK: %[[HALF:.*]] = memref.subview
// CHECK: acc.present varPtr(%[[HALF]] :
func.func @view_of_mapped_buffer() {
  %m = memref.alloca() : memref<8xf32>
  %half = memref.subview %m[4] [4] [1]
      : memref<8xf32> to memref<4xf32, strided<[1], offset: 4>>
  %mapped = acc.copyin varPtr(%m : memref<8xf32>) -> memref<8xf32>
  acc.data dataOperands(%mapped : memref<8xf32>) {
    acc.serial {
      %x = affine.load %half[0] : memref<4xf32, strided<[1], offset: 4>>
      acc.yield
    }
    acc.terminator
  }
  return
}
