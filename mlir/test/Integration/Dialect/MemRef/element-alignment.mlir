// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A load of one of these vectors assumes an address that is a multiple of 1024.

!array = memref<vector<256xf32>>

func.func @print_remainder(%m: !array) {
  %size = arith.constant 1024 : index
  %address = memref.extract_aligned_pointer_as_index %m : !array -> index
  %remainder = arith.remui %address, %size : index
  vector.print %remainder : index
  return
}

func.func @main() {
  %stack = memref.alloca() {alignment = 4} : !array
  %heap = memref.alloc() {alignment = 4} : !array
  // CHECK-COUNT-2: 0
  call @print_remainder(%stack) : (!array) -> ()
  call @print_remainder(%heap) : (!array) -> ()
  memref.dealloc %heap : !array
  return
}
