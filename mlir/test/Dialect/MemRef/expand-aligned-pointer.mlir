// RUN: mlir-opt %s -expand-strided-metadata | FileCheck %s

// CHECK-LABEL: func @through_cast(
//  CHECK-NEXT:   memref.extract_aligned_pointer_as_index %arg0 :
func.func @through_cast(%m: memref<4x4xf32>) -> index {
  %0 = memref.cast %m : memref<4x4xf32> to memref<*xf32>
  %1 = memref.extract_aligned_pointer_as_index %0 : memref<*xf32> -> index
  return %1 : index
}

// CHECK-LABEL: func @through_reinterpret_cast(
//  CHECK-NEXT:   memref.extract_aligned_pointer_as_index %arg0 :
func.func @through_reinterpret_cast(%m: memref<4x4xf32>) -> index {
  %0 = memref.reinterpret_cast %m to offset: [2], sizes: [4], strides: [1]
      : memref<4x4xf32> to memref<4xf32, strided<[1], offset: 2>>
  %1 = memref.extract_aligned_pointer_as_index %0 : memref<4xf32, strided<[1], offset: 2>> -> index
  return %1 : index
}

// CHECK-LABEL: func @through_subview(
//  CHECK-NEXT:   memref.extract_aligned_pointer_as_index %arg0 :
func.func @through_subview(%m: memref<4x4xf32>) -> index {
  %0 = memref.subview %m[1, 0] [1, 4] [1, 1]
      : memref<4x4xf32> to memref<4xf32, strided<[1], offset: 4>>
  %1 = memref.extract_aligned_pointer_as_index %0 : memref<4xf32, strided<[1], offset: 4>> -> index
  return %1 : index
}

// CHECK-LABEL: func @through_expand_shape(
//  CHECK-NEXT:   memref.extract_aligned_pointer_as_index %arg0 :
func.func @through_expand_shape(%m: memref<16xf32>) -> index {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [4, 4]
      : memref<16xf32> into memref<4x4xf32>
  %1 = memref.extract_aligned_pointer_as_index %0 : memref<4x4xf32> -> index
  return %1 : index
}

// CHECK-LABEL: func @through_collapse_shape(
//  CHECK-NEXT:   memref.extract_aligned_pointer_as_index %arg0 :
func.func @through_collapse_shape(%m: memref<4x4xf32>) -> index {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4x4xf32> into memref<16xf32>
  %1 = memref.extract_aligned_pointer_as_index %0 : memref<16xf32> -> index
  return %1 : index
}

// CHECK-LABEL: func @through_reshape(
//  CHECK-NEXT:   memref.extract_aligned_pointer_as_index %arg0 :
func.func @through_reshape(%m: memref<4x4xf32>, %shape: memref<1xindex>) -> index {
  %0 = memref.reshape %m(%shape)
      : (memref<4x4xf32>, memref<1xindex>) -> memref<16xf32>
  %1 = memref.extract_aligned_pointer_as_index %0 : memref<16xf32> -> index
  return %1 : index
}

// CHECK-LABEL: func @through_transpose(
//  CHECK-NEXT:   memref.extract_aligned_pointer_as_index %arg0 :
func.func @through_transpose(%m: memref<4x4xf32>) -> index {
  %0 = memref.transpose %m (i, j) -> (j, i)
      : memref<4x4xf32> to memref<4x4xf32, strided<[1, 4]>>
  %1 = memref.extract_aligned_pointer_as_index %0 : memref<4x4xf32, strided<[1, 4]>> -> index
  return %1 : index
}

// CHECK-LABEL: func @through_base_buffer(
//  CHECK-NEXT:   memref.extract_aligned_pointer_as_index %arg0 :
func.func @through_base_buffer(%m: memref<f32, strided<[], offset: ?>>) -> index {
  %0, %offset = memref.extract_strided_metadata %m
      : memref<f32, strided<[], offset: ?>> -> memref<f32>, index
  %1 = memref.extract_aligned_pointer_as_index %0 : memref<f32> -> index
  return %1 : index
}

// CHECK-LABEL: func @through_type_cast(
//  CHECK-NEXT:   memref.extract_aligned_pointer_as_index %arg0 :
func.func @through_type_cast(%m: memref<4xf32>) -> index {
  %0 = vector.type_cast %m : memref<4xf32> to memref<vector<4xf32>>
  %1 = memref.extract_aligned_pointer_as_index %0 : memref<vector<4xf32>> -> index
  return %1 : index
}

// CHECK-LABEL: func @through_assume_alignment(
//  CHECK-NEXT:   memref.extract_aligned_pointer_as_index %arg0 :
func.func @through_assume_alignment(%m: memref<4xf32>) -> index {
  %0 = memref.assume_alignment %m, 16 : memref<4xf32>
  %1 = memref.extract_aligned_pointer_as_index %0 : memref<4xf32> -> index
  return %1 : index
}

// CHECK-LABEL: func @through_distinct_objects(
//  CHECK-NEXT:   memref.extract_aligned_pointer_as_index %arg1 :
func.func @through_distinct_objects(%a: memref<4xf32>, %b: memref<4xf32>) -> index {
  %0:2 = memref.distinct_objects %a, %b : memref<4xf32>, memref<4xf32>
  %1 = memref.extract_aligned_pointer_as_index %0#1 : memref<4xf32> -> index
  return %1 : index
}

// CHECK-LABEL: func @up_to_view(
//       CHECK:   %[[VIEW:.+]] = memref.view
//  CHECK-NEXT:   memref.extract_aligned_pointer_as_index %[[VIEW]] :
func.func @up_to_view(%m: memref<64xi8>, %shift: index) -> index {
  %0 = memref.view %m[%shift][] : memref<64xi8> to memref<4xf32>
  %1 = memref.subview %0[1] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 1>>
  %2 = memref.extract_aligned_pointer_as_index %1 : memref<2xf32, strided<[1], offset: 1>> -> index
  return %2 : index
}

// CHECK-LABEL: func @up_to_memory_space_cast(
//       CHECK:   %[[CAST:.+]] = memref.memory_space_cast
//  CHECK-NEXT:   memref.extract_aligned_pointer_as_index %[[CAST]] :
func.func @up_to_memory_space_cast(%m: memref<4xf32, 3>) -> index {
  %0 = memref.memory_space_cast %m : memref<4xf32, 3> to memref<4xf32>
  %1 = memref.extract_aligned_pointer_as_index %0 : memref<4xf32> -> index
  return %1 : index
}

!fat = memref<4xf32, #amdgpu.address_space<fat_raw_buffer>>

// CHECK-LABEL: func @up_to_fat_raw_buffer_cast(
//       CHECK:   %[[CAST:.+]] = amdgpu.fat_raw_buffer_cast
//  CHECK-NEXT:   memref.extract_aligned_pointer_as_index %[[CAST]] :
func.func @up_to_fat_raw_buffer_cast(%m: memref<4xf32>) -> index {
  %0 = amdgpu.fat_raw_buffer_cast %m : memref<4xf32> to !fat
  %1 = memref.extract_aligned_pointer_as_index %0 : !fat -> index
  return %1 : index
}
