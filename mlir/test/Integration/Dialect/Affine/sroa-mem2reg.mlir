// RUN: mlir-opt %s -sroa -mem2reg -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -sroa -mem2reg | not grep memref

// A small array with constant affine indices becomes SSA values.

// CHECK: 13

func.func @main() {
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %pair = memref.alloca() : memref<2x2xi32>
  affine.store %one, %pair[0, 1] : memref<2x2xi32>
  affine.store %one, %pair[%c1, %c1 - 1] : memref<2x2xi32>
  affine.for %i = 0 to 5 {
    %x = affine.load %pair[0, symbol(%c1)] : memref<2x2xi32>
    %y = affine.load %pair[1, 0] : memref<2x2xi32>
    %z = arith.addi %x, %y : i32
    affine.store %y, %pair[0, 1] : memref<2x2xi32>
    affine.store %z, %pair[1, 0] : memref<2x2xi32>
  }
  %r = affine.load %pair[1, 0] : memref<2x2xi32>
  vector.print %r : i32
  return
}
