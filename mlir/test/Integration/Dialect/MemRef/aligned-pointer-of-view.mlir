// RUN: mlir-opt %s -expand-strided-metadata \
// RUN:   -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Two views into one pool of constants have different addresses.

memref.global "private" constant @pool : memref<8xi8>
    = dense<[10, 11, 12, 13, 14, 15, 16, 17]>

// Prints the distance of `%address` from `%pool`, and the byte that is there.
func.func @peek(%pool: index, %address: index) {
  %distance = arith.subi %address, %pool : index
  vector.print %distance : index
  %integer = arith.index_cast %address : index to i64
  %pointer = llvm.inttoptr %integer : i64 to !llvm.ptr
  %byte = llvm.load %pointer : !llvm.ptr -> i8
  vector.print %byte : i8
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %pool = memref.get_global @pool : memref<8xi8>
  %start = memref.extract_aligned_pointer_as_index %pool : memref<8xi8> -> index

  // CHECK: 0
  // CHECK-NEXT: 10
  %low = memref.view %pool[%c0][] : memref<8xi8> to memref<4xi8>
  %0 = memref.extract_aligned_pointer_as_index %low : memref<4xi8> -> index
  call @peek(%start, %0) : (index, index) -> ()

  // CHECK-NEXT: 4
  // CHECK-NEXT: 14
  %high = memref.view %pool[%c4][] : memref<8xi8> to memref<4xi8>
  %1 = memref.extract_aligned_pointer_as_index %high : memref<4xi8> -> index
  call @peek(%start, %1) : (index, index) -> ()

  // A subview moves the offset and keeps the pointer of the view.
  // CHECK-NEXT: 4
  // CHECK-NEXT: 14
  %slice = memref.subview %high[2] [2] [1]
      : memref<4xi8> to memref<2xi8, strided<[1], offset: 2>>
  %2 = memref.extract_aligned_pointer_as_index %slice
      : memref<2xi8, strided<[1], offset: 2>> -> index
  call @peek(%start, %2) : (index, index) -> ()

  // The shifts of nested views add up.
  // CHECK-NEXT: 5
  // CHECK-NEXT: 15
  %scalar = memref.view %high[%c1][] : memref<4xi8> to memref<i8>
  %3 = memref.extract_aligned_pointer_as_index %scalar : memref<i8> -> index
  call @peek(%start, %3) : (index, index) -> ()
  return
}
