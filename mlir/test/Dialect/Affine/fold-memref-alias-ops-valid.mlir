// RUN: mlir-opt %s -affine-fold-memref-alias-ops | FileCheck %s

// CHECK-LABEL: @step_is_not_a_symbol
// CHECK: memref.subview
func.func @step_is_not_a_symbol(%m: memref<8xi32>, %x: i32) {
  affine.for %step = 1 to 3 {
    %s = memref.subview %m[0] [2] [%step] : memref<8xi32> to memref<2xi32, strided<[?]>>
    affine.for %i = 0 to 2 {
      affine.store %x, %s[%i] : memref<2xi32, strided<[?]>>
    }
  }
  return
}

// CHECK-LABEL: @expanded_size_is_not_a_symbol
// CHECK: memref.expand_shape
func.func @expanded_size_is_not_a_symbol(%m: memref<?xi32>, %sizes: memref<3xindex>, %x: i32) {
  affine.for %i = 0 to 3 {
    %n = affine.load %sizes[%i] : memref<3xindex>
    %e = memref.expand_shape %m [[0, 1]] output_shape [3, %n] : memref<?xi32> into memref<3x?xi32>
    affine.store %x, %e[%i, 1] : memref<3x?xi32>
  }
  return
}

// CHECK-LABEL: @dynamic_collapse_before_the_loop
// CHECK-NEXT: %{{.*}}, %{{.*}}, %[[SIZES:.*]]:2, %{{.*}}:2 = memref.extract_strided_metadata
// CHECK-NEXT: affine.for %[[I:.*]] = 0 to 3
// CHECK-NEXT: %[[INDEX:.*]]:2 = affine.delinearize_index %[[I]] into (2, %[[SIZES]]#1)
// CHECK-NEXT: affine.store %{{.*}}, %arg0[%[[INDEX]]#0, %[[INDEX]]#1]
func.func @dynamic_collapse_before_the_loop(%m: memref<2x?xi32>, %x: i32) {
  %c = memref.collapse_shape %m [[0, 1]] : memref<2x?xi32> into memref<?xi32>
  affine.for %i = 0 to 3 {
    affine.store %x, %c[%i] : memref<?xi32>
  }
  return
}

// CHECK-LABEL: @dynamic_collapse_in_the_loop
// CHECK: memref.collapse_shape
func.func @dynamic_collapse_in_the_loop(%table: memref<3xmemref<2x?xi32>>, %x: i32) {
  affine.for %i = 0 to 3 {
    %m = affine.load %table[%i] : memref<3xmemref<2x?xi32>>
    %c = memref.collapse_shape %m [[0, 1]] : memref<2x?xi32> into memref<?xi32>
    affine.store %x, %c[%i] : memref<?xi32>
  }
  return
}

// CHECK-LABEL: @collapse_without_elements
// CHECK: affine.store %{{.*}}, %arg0[
func.func @collapse_without_elements(%m: memref<2x0xi32>, %n: index, %x: i32) {
  %c = memref.collapse_shape %m [[0, 1]] : memref<2x0xi32> into memref<0xi32>
  affine.for %i = 0 to %n {
    affine.store %x, %c[%i] : memref<0xi32>
  }
  return
}
