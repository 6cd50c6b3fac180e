// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: @unit_dimension_with_any_stride
// CHECK-NEXT: memref.collapse_shape
func.func @unit_dimension_with_any_stride(%m: memref<2x1x3xf32, strided<[3, 77, 1]>>)
    -> memref<6xf32, strided<[1]>> {
  %0 = memref.collapse_shape %m [[0, 1, 2]]
      : memref<2x1x3xf32, strided<[3, 77, 1]>> into memref<6xf32, strided<[1]>>
  return %0 : memref<6xf32, strided<[1]>>
}

// CHECK-LABEL: @expand_to_size_zero
// CHECK-NEXT: memref.expand_shape
func.func @expand_to_size_zero(%m: memref<0xf32, strided<[2]>>)
    -> memref<3x0xf32, strided<[?, 2]>> {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [3, 0]
      : memref<0xf32, strided<[2]>> into memref<3x0xf32, strided<[?, 2]>>
  return %0 : memref<3x0xf32, strided<[?, 2]>>
}

// CHECK-LABEL: @cast_hides_size_zero
// CHECK-NEXT: memref.collapse_shape {{.*}} : memref<?x0xf32> into memref<?xf32>
func.func @cast_hides_size_zero(%m: memref<?x0xf32>) -> memref<?xf32> {
  %0 = memref.cast %m : memref<?x0xf32> to memref<?x?xf32>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  return %1 : memref<?xf32>
}

// CHECK-LABEL: @cast_hides_a_gap
// CHECK-NEXT: memref.cast
// CHECK-NEXT: memref.collapse_shape
func.func @cast_hides_a_gap(%m: memref<2x2xf32, strided<[4, 1]>>)
    -> memref<4xf32, strided<[1]>> {
  %0 = memref.cast %m : memref<2x2xf32, strided<[4, 1]>> to memref<2x2xf32, strided<[?, 1]>>
  %1 = memref.collapse_shape %0 [[0, 1]]
      : memref<2x2xf32, strided<[?, 1]>> into memref<4xf32, strided<[1]>>
  return %1 : memref<4xf32, strided<[1]>>
}
