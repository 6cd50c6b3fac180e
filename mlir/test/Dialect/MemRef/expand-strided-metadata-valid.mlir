// RUN: mlir-opt %s -expand-strided-metadata | FileCheck %s

#tiled = affine_map<(i) -> (i floordiv 4, i mod 4)>

// CHECK-LABEL: @source_is_not_strided
// CHECK: %[[FLAT:.*]] = memref.reinterpret_cast %arg0
// CHECK: memref.extract_strided_metadata %[[FLAT]]
func.func @source_is_not_strided(%m: memref<16xi32, #tiled>)
    -> memref<4xi32, strided<[1], offset: 2>> {
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [16], strides: [1]
      : memref<16xi32, #tiled> to memref<16xi32>
  %s = memref.subview %r[2] [4] [1]
      : memref<16xi32> to memref<4xi32, strided<[1], offset: 2>>
  return %s : memref<4xi32, strided<[1], offset: 2>>
}

// CHECK-LABEL: @empty_at_the_end_of_a_reversed_view
// CHECK: %[[OFFSET:.*]] = arith.constant -1
// CHECK: %[[VIEW:.*]] = memref.reinterpret_cast %{{.*}} to offset: [%[[OFFSET]]]
// CHECK: memref.cast %[[VIEW]]
func.func @empty_at_the_end_of_a_reversed_view(%m: memref<?xi32, strided<[-1], offset: 3>>)
    -> memref<0xi32, strided<[-1], offset: -1>> {
  %s = memref.subview %m[4] [0] [1]
      : memref<?xi32, strided<[-1], offset: 3>> to memref<0xi32, strided<[-1], offset: -1>>
  return %s : memref<0xi32, strided<[-1], offset: -1>>
}
