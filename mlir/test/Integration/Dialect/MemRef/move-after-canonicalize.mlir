// RUN: mlir-opt %s -canonicalize -test-memref-pool-constants -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The address of a constant is its aligned pointer plus its offset. The offset
// is 0 when the canonicalizer runs, but a later pass moves the constants into
// one pool. The callee must still get the address of the right one.

memref.global "private" constant @a : memref<2xi64> = dense<[10, 20]>
memref.global "private" constant @b : memref<2xi64> = dense<[30, 40]>

func.func @peek(%address: index) {
  %integer = arith.index_cast %address : index to i64
  %pointer = llvm.inttoptr %integer : i64 to !llvm.ptr
  %value = llvm.load %pointer : !llvm.ptr -> i64
  vector.print %value : i64
  return
}

func.func @main() {
  %element_size = arith.constant 8 : index

  %a = memref.get_global @a : memref<2xi64>
  %a_pointer = memref.extract_aligned_pointer_as_index %a : memref<2xi64> -> index
  %a_metadata:4 = memref.extract_strided_metadata %a
      : memref<2xi64> -> memref<i64>, index, index, index
  %a_bytes = arith.muli %a_metadata#1, %element_size : index
  %a_address = arith.addi %a_pointer, %a_bytes : index
  // CHECK: 10
  call @peek(%a_address) : (index) -> ()

  %b = memref.get_global @b : memref<2xi64>
  %b_pointer = memref.extract_aligned_pointer_as_index %b : memref<2xi64> -> index
  %b_metadata:4 = memref.extract_strided_metadata %b
      : memref<2xi64> -> memref<i64>, index, index, index
  %b_bytes = arith.muli %b_metadata#1, %element_size : index
  %b_address = arith.addi %b_pointer, %b_bytes : index
  // CHECK-NEXT: 30
  call @peek(%b_address) : (index) -> ()
  return
}
