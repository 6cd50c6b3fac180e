// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr -o %t
// RUN: FileCheck %s --input-file=%t --check-prefix=IR --implicit-check-not=memref
// RUN: mlir-opt %t -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// IR: func @main

!column = memref<4x1xi32, strided<[1, 3]>>
!part = memref<?xi32, strided<[?], offset: ?>>

memref.global "private" @numbers : memref<12xi32> =
    dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %global = memref.get_global @numbers : memref<12xi32>
  %heap = memref.alloc() {alignment = 64} : memref<4x1xi32>
  %aligned = memref.assume_alignment %heap, 64 : memref<4x1xi32>
  %numbers, %copy = memref.distinct_objects %global, %aligned : memref<12xi32>, memref<4x1xi32>

  // The stride of a dimension of size 1 does not matter.
  %column = memref.reinterpret_cast %numbers to offset: [0], sizes: [4, 1], strides: [1, 3]
      : memref<12xi32> to !column
  memref.copy %column, %copy : !column to memref<4x1xi32>
  %flat = memref.collapse_shape %copy [[0, 1]] : memref<4x1xi32> into memref<4xi32>
  %third = memref.load %flat[%c2] {alignment = 8} : memref<4xi32>
  // CHECK: 2
  vector.print %third : i32

  // The offset, the stride and the allocated pointer come from the metadata.
  %odd = memref.subview %flat[%c1] [%c2] [%c2] : memref<4xi32> to !part
  %metadata = ptr.get_metadata %odd : !part
  %first = ptr.to_ptr %numbers : memref<12xi32> -> ptr
  %bytes = arith.constant 16 : index
  %fifth = ptr.ptr_add %first, %bytes : ptr, index
  %moved = ptr.from_ptr %fifth metadata %metadata : ptr -> !part
  %x = memref.load %moved[%c1] : !part
  // CHECK-NEXT: 7
  vector.print %x : i32
  memref.dealloc %moved : !part
  return
}
