// RUN: mlir-opt %s -expand-strided-metadata -split-input-file | FileCheck %s

!rows = memref<?x4xf32, strided<[8, 1], offset: ?>>

//   CHECK-DAG: #[[$SIZE:.+]] = affine_map<()[s0, s1] -> ((s0 - s1) ceildiv 2)>
//   CHECK-DAG: #[[$OFFSET:.+]] = affine_map<()[s0] -> (s0 * 4)>
// CHECK-LABEL: func @other_dialect(
//  CHECK-SAME:     %[[M:.+]]: memref<?x4xf32>, %[[I:.+]]: index
//       CHECK:   %[[BASE:.+]], %{{.+}}, %[[SIZES:.+]]:2, %{{.+}}:2 = memref.extract_strided_metadata %[[M]]
//       CHECK:   %[[ROWS:.+]] = affine.apply #[[$SIZE]]()[%[[SIZES]]#0, %[[I]]]
//       CHECK:   %[[START:.+]] = affine.apply #[[$OFFSET]]()[%[[I]]]
//       CHECK:   memref.reinterpret_cast %[[BASE]] to offset: [%[[START]]], sizes: [%[[ROWS]], 4], strides: [8, 1]
func.func @other_dialect(%m: memref<?x4xf32>, %i: index) -> !rows {
  %0 = test.row_view %m[%i] step 2 : memref<?x4xf32> to !rows
  return %0 : !rows
}

// -----

!rows = memref<?xf32, strided<[2], offset: ?>>

// CHECK-LABEL: func @states_nothing(
//       CHECK:   %[[VIEW:.+]] = test.row_view
//       CHECK:   memref.extract_strided_metadata %[[VIEW]]
func.func @states_nothing(%m: memref<?xf32>, %i: index) -> index {
  %0 = test.row_view %m[%i] step 2 {opaque} : memref<?xf32> to !rows
  %1:4 = memref.extract_strided_metadata %0 : !rows -> memref<f32>, index, index, index
  return %1#1 : index
}

// -----

!rows = memref<?xf32, strided<[2]>>

// CHECK-LABEL: func @other_base_buffer(
//       CHECK:   %[[VIEW:.+]] = test.row_view
//       CHECK:   memref.extract_strided_metadata %[[VIEW]]
func.func @other_base_buffer(%m: memref<?xf32>, %i: index) -> memref<f32> {
  %0 = test.row_view %m[%i] step 2 {moves_pointer} : memref<?xf32> to !rows
  %1:4 = memref.extract_strided_metadata %0 : !rows -> memref<f32>, index, index, index
  return %1#0 : memref<f32>
}

// CHECK-LABEL: func @unused_base_buffer(
//   CHECK-NOT:   test.row_view
//       CHECK:   %[[SIZE:.+]] = affine.apply
//       CHECK:   return %[[SIZE]]
func.func @unused_base_buffer(%m: memref<?xf32>, %i: index) -> index {
  %0 = test.row_view %m[%i] step 2 {moves_pointer} : memref<?xf32> to !rows
  %1:4 = memref.extract_strided_metadata %0 : !rows -> memref<f32>, index, index, index
  return %1#2 : index
}

// -----

// CHECK-LABEL: func @other_element_type_or_space(
// CHECK-COUNT-2: test.row_view
func.func @other_element_type_or_space(%m: memref<?xf32>, %i: index)
    -> (memref<?xi32, strided<[2], offset: ?>>, memref<?xf32, strided<[2], offset: ?>, 1>) {
  %0 = test.row_view %m[%i] step 2 : memref<?xf32> to memref<?xi32, strided<[2], offset: ?>>
  %1 = test.row_view %m[%i] step 2 : memref<?xf32> to memref<?xf32, strided<[2], offset: ?>, 1>
  return %0, %1 : memref<?xi32, strided<[2], offset: ?>>, memref<?xf32, strided<[2], offset: ?>, 1>
}

// -----

!transposed = memref<?x?xf32, strided<[1, ?]>>

// CHECK-LABEL: func @transpose(
//  CHECK-SAME:     %[[M:.+]]: memref<?x?xf32>)
//       CHECK:   %[[VIEW:.+]] = memref.transpose
//       CHECK:   %[[BASE:.+]], %{{.+}}, %[[SIZES:.+]]:2, %[[STRIDES:.+]]:2 = memref.extract_strided_metadata %[[M]]
//       CHECK:   return %[[VIEW]], %[[BASE]], %[[SIZES]]#1, %[[STRIDES]]#0
func.func @transpose(%m: memref<?x?xf32>) -> (!transposed, memref<f32>, index, index) {
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<?x?xf32> to !transposed
  %1:6 = memref.extract_strided_metadata %0
      : !transposed -> memref<f32>, index, index, index, index, index
  return %0, %1#0, %1#2, %1#5 : !transposed, memref<f32>, index, index
}

// -----

// The views of a graph region may form a cycle.
// CHECK: memref.extract_strided_metadata
%2 = memref.reinterpret_cast %1 to offset: [0], sizes: [4, 4], strides: [4, 1]
    : memref<4x4xf32, strided<[?, ?]>> to memref<4x4xf32, strided<[?, ?]>>
%1 = memref.transpose %2 (i, j) -> (j, i) : memref<4x4xf32, strided<[?, ?]>> to memref<4x4xf32, strided<[?, ?]>>
%3:6 = memref.extract_strided_metadata %1
    : memref<4x4xf32, strided<[?, ?]>> -> memref<f32>, index, index, index, index, index
%4 = memref.extract_aligned_pointer_as_index %1 : memref<4x4xf32, strided<[?, ?]>> -> index
"test.use"(%3#0, %4) : (memref<f32>, index) -> ()
