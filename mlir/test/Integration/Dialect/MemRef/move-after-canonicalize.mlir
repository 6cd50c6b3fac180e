// RUN: mlir-opt %s -canonicalize \
// RUN: | sed -e 's/offset: \[0\]/offset: [2]/' -e 's/strided<\[1\]>/strided<[1], offset: 2>/g' \
// RUN: | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The address of an array is its aligned pointer plus its offset. The offset is
// 0 when the canonicalizer runs. Then sed, as a later pass might, moves the
// array to another place in its pool. The callee must get the new address.

memref.global "private" constant @pool : memref<4xi64> = dense<[10, 20, 30, 40]>

!array = memref<2xi64, strided<[1]>>

func.func @peek(%address: index) {
  %integer = arith.index_cast %address : index to i64
  %pointer = llvm.inttoptr %integer : i64 to !llvm.ptr
  %value = llvm.load %pointer : !llvm.ptr -> i64
  vector.print %value : i64
  return
}

func.func @main() {
  %element_size = arith.constant 8 : index
  %pool = memref.get_global @pool : memref<4xi64>
  %array = memref.reinterpret_cast %pool to offset: [0], sizes: [2], strides: [1]
      : memref<4xi64> to !array
  %pointer = memref.extract_aligned_pointer_as_index %array : !array -> index
  %metadata:4 = memref.extract_strided_metadata %array
      : !array -> memref<i64>, index, index, index
  %bytes = arith.muli %metadata#1, %element_size : index
  %address = arith.addi %pointer, %bytes : index
  // CHECK: 30
  call @peek(%address) : (index) -> ()
  return
}
