// RUN: mlir-opt %s -expand-strided-metadata -mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func @identity
//   CHECK-DAG:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-DAG:   %[[BASE:.+]] = memref.null : memref<f32, 3>
//   CHECK-DAG:   %[[STRIDE:.+]] = affine.apply affine_map<()[s0] -> (s0 * 4)>()[%arg0]
//       CHECK:   return %[[BASE]], %[[C0]], %arg0, %[[STRIDE]]
func.func @identity(%n: index) -> (memref<f32, 3>, index, index, index) {
  %0 = memref.null(%n) : memref<2x?x4xf32, 3>
  %base, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %0
      : memref<2x?x4xf32, 3> -> memref<f32, 3>, index, index, index, index, index, index, index
  return %base, %offset, %sizes#1, %strides#0 : memref<f32, 3>, index, index, index
}

// CHECK-LABEL: func @strided
//  CHECK-NEXT:   return %arg1, %arg0, %arg2
func.func @strided(%n: index, %o: index, %s: index) -> (index, index, index) {
  %0 = memref.null(%n)[%o, %s] : memref<?xf32, strided<[?], offset: ?>>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %0
      : memref<?xf32, strided<[?], offset: ?>> -> memref<f32>, index, index, index
  return %offset, %size, %stride : index, index, index
}

// CHECK-LABEL: func @assumed_aligned
//  CHECK-NEXT:   return %arg0
func.func @assumed_aligned(%n: index) -> index {
  %0 = memref.null(%n) : memref<?xf32>
  %1 = memref.assume_alignment %0, 16 : memref<?xf32>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %1
      : memref<?xf32> -> memref<f32>, index, index, index
  return %size : index
}
