// A function that returns one of two views, and where a part of it starts in its
// cache line.
func.func @f$this(%cond: i1, %row: index) -> (memref<4x4xf32>, index) {
  %shift = arith.constant 64 : index
  %a = memref.alloc() : memref<128xi8>
  %b = memref.alloc() : memref<128xi8>
  %view_a = memref.view %a[%shift][] : memref<128xi8> to memref<4x4xf32>
  %view_b = memref.view %b[%shift][] : memref<128xi8> to memref<4x4xf32>
  %view = arith.select %cond, %view_a, %view_b : memref<4x4xf32>
  %part = memref.subview %view[%row, 0] [1, 4] [1, 1]
      : memref<4x4xf32> to memref<4xf32, strided<[1], offset: ?>>
  %pointer = memref.extract_aligned_pointer_as_index %part
      : memref<4xf32, strided<[1], offset: ?>> -> index
  %base, %offset, %size, %stride = memref.extract_strided_metadata %part
      : memref<4xf32, strided<[1], offset: ?>> -> memref<f32>, index, index, index
  %bytes = arith.muli %offset, %size : index
  %address = arith.addi %pointer, %bytes : index
  %mask = arith.constant 63 : index
  %start = arith.andi %address, %mask : index
  return %view, %start : memref<4x4xf32>, index
}
