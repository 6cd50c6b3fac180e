// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @print_equal(%lhs: index, %rhs: index) {
  %equal = arith.cmpi eq, %lhs, %rhs : index
  vector.print %equal : i1
  return
}

func.func @main() {
  %c8 = arith.constant 8 : index
  %buffer = memref.alloc() {alignment = 256} : memref<64xi8>
  %other = memref.alloc() : memref<64xi8>
  %view = memref.view %buffer[%c8][] : memref<64xi8> to memref<4xf32>
  %unranked = memref.cast %view : memref<4xf32> to memref<*xf32>

  %0 = memref.extract_allocated_pointer_as_index %buffer : memref<64xi8> -> index
  %1 = memref.extract_allocated_pointer_as_index %view : memref<4xf32> -> index
  %2 = memref.extract_allocated_pointer_as_index %unranked : memref<*xf32> -> index
  %3 = memref.extract_allocated_pointer_as_index %other : memref<64xi8> -> index
  // CHECK: 1
  call @print_equal(%0, %1) : (index, index) -> ()
  // CHECK-NEXT: 1
  call @print_equal(%0, %2) : (index, index) -> ()
  // CHECK-NEXT: 0
  call @print_equal(%0, %3) : (index, index) -> ()

  memref.dealloc %buffer : memref<64xi8>
  memref.dealloc %other : memref<64xi8>
  return
}
