// RUN: mlir-opt %s -fold-memref-alias-ops -split-input-file -verify-diagnostics \
// RUN: | FileCheck %s

// CHECK-LABEL: @unit_dimension_with_another_stride
// CHECK-SAME: (%[[M:.*]]: memref<{{.*}}>, %[[I:.*]]: index)
// CHECK: memref.load %[[M]][%c0, %[[I]], %c0]
func.func @unit_dimension_with_another_stride(%m: memref<2x4x1xf32>, %i: index) -> f32 {
  %c0 = arith.constant 0 : index
  %s = memref.subview %m[0, 0, 0] [1, 4, 1] [1, 1, 1]
      : memref<2x4x1xf32> to memref<1x4xf32, strided<[1, 1]>>
  %x = memref.load %s[%c0, %i] : memref<1x4xf32, strided<[1, 1]>>
  return %x : f32
}

// -----

func.func @sizes_and_strides_of_different_dimensions(%m: memref<2x3x2xf32>) {
  // expected-error @below {{mismatch of result layout}}
  %s = memref.subview %m[0, 0, 0] [1, 3, 1] [1, 1, 1]
      : memref<2x3x2xf32> to memref<1x3xf32, strided<[2, 1]>>
  return
}
