// RUN: mlir-opt %s -affine-scalrep -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Different indices reach the same element if the strides overlap.

// CHECK: 2
// CHECK-NEXT: 2

!windows = memref<2x2xi32, strided<[1, 1]>>
!any = memref<2x2xi32, strided<[?, ?]>>
func.func @main() {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %b = memref.alloca() : memref<3xi32>
  %w = memref.reinterpret_cast %b to offset: [0], sizes: [2, 2], strides: [1, 1] : memref<3xi32> to !windows
  affine.store %one, %w[0, 1] : !windows
  affine.store %two, %w[1, 0] : !windows
  %x = affine.load %w[0, 1] : !windows
  vector.print %x : i32

  // The overlap is known only from what the views are made of.
  %cast = memref.cast %w : !windows to !any
  %aligned = memref.assume_alignment %cast, 4 : !any
  %other = memref.alloca() : memref<i32>
  %view, %unused = memref.distinct_objects %aligned, %other : !any, memref<i32>
  affine.store %one, %view[0, 1] : !any
  affine.store %two, %view[1, 0] : !any
  %y = affine.load %view[0, 1] : !any
  vector.print %y : i32
  return
}
