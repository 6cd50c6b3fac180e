// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -O3 -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A function may free a `llvm.noalias` argument whose two pointers differ.

func.func @take(%m: memref<i32> {llvm.noalias}) -> i32 {
  %value = memref.load %m[] : memref<i32>
  memref.dealloc %m : memref<i32>
  return %value : i32
}

func.func @main() {
  %m = memref.alloc() {alignment = 4096} : memref<i32>
  %seven = arith.constant 7 : i32
  memref.store %seven, %m[] : memref<i32>
  %value = call @take(%m) {no_inline} : (memref<i32>) -> i32
  // CHECK: 7
  vector.print %value : i32
  return
}
