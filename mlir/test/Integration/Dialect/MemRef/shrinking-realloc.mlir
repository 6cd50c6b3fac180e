// RUN: mlir-opt %s -expand-realloc -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %seven = arith.constant 7 : i32
  %large = memref.alloc() : memref<2xi32>
  memref.store %seven, %large[%c0] : memref<2xi32>
  %small = memref.realloc %large : memref<2xi32> to memref<1xi32>
  // CHECK: 7
  %0 = memref.load %small[%c0] : memref<1xi32>
  vector.print %0 : i32
  memref.dealloc %small : memref<1xi32>
  return
}
