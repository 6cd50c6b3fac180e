// RUN: mlir-opt %s -affine-scalrep -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Different indices reach the same element if the strides overlap.

// CHECK: 2

!windows = memref<2x2xi32, strided<[1, 1]>>
func.func @main() {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %b = memref.alloca() : memref<3xi32>
  %w = memref.reinterpret_cast %b to offset: [0], sizes: [2, 2], strides: [1, 1] : memref<3xi32> to !windows
  affine.store %one, %w[0, 1] : !windows
  affine.store %two, %w[1, 0] : !windows
  %x = affine.load %w[0, 1] : !windows
  vector.print %x : i32
  return
}
