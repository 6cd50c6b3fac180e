// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: @empty_with_any_strides
// CHECK-NEXT: memref.collapse_shape
func.func @empty_with_any_strides(%m: memref<2x0xf32, strided<[4, 1]>>)
    -> memref<0xf32, strided<[1]>> {
  %0 = memref.collapse_shape %m [[0, 1]]
      : memref<2x0xf32, strided<[4, 1]>> into memref<0xf32, strided<[1]>>
  return %0 : memref<0xf32, strided<[1]>>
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

// CHECK-LABEL: @cast_hides_another_size
// CHECK: memref.expand_shape {{.*}} : memref<?xf32> into memref<?x2xf32>
func.func @cast_hides_another_size(%m: memref<6xf32>) -> memref<?x2xf32> {
  %c2 = arith.constant 2 : index
  %0 = memref.cast %m : memref<6xf32> to memref<?xf32>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [%c2, 2] : memref<?xf32> into memref<?x2xf32>
  return %1 : memref<?x2xf32>
}
