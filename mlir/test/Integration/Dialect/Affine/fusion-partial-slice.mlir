// RUN: mlir-opt %s -affine-loop-fusion=maximal -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The consumer needs only some iterations of the producer, but the others are
// read later.

// CHECK: 7

func.func @main() {
  %m = memref.alloca() : memref<8xi32>
  %out = memref.alloca() : memref<2xi32>
  %c = arith.constant 7 : index
  %zero = arith.constant 0 : i32
  memref.store %zero, %m[%c] : memref<8xi32>
  affine.for %i = 0 to 8 {
    %x = arith.index_cast %i : index to i32
    affine.store %x, %m[%i] : memref<8xi32>
  }
  affine.for %i = 0 to 2 {
    %a = affine.load %m[%i] : memref<8xi32>
    %b = affine.load %m[%i + 3] : memref<8xi32>
    %sum = arith.addi %a, %b : i32
    affine.store %sum, %out[%i] : memref<2xi32>
  }
  %result = memref.load %m[%c] : memref<8xi32>
  vector.print %result : i32
  return
}
