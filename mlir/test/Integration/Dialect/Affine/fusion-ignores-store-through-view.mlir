// RUN: mlir-opt %s -affine-loop-fusion -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A store through a view orders the loops on its source.

// CHECK: 9

func.func @main() {
  %c2 = arith.constant 2 : index
  %v1 = arith.constant 1 : i32
  %v9 = arith.constant 9 : i32
  %a = memref.alloc() : memref<4xi32>
  %b = memref.alloc() : memref<4xi32>
  %w = memref.cast %a : memref<4xi32> to memref<?xi32>
  affine.for %i = 0 to 4 {
    affine.store %v1, %a[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    affine.store %v9, %w[%i] : memref<?xi32>
  }
  affine.for %i = 0 to 4 {
    %t = affine.load %a[%i] : memref<4xi32>
    affine.store %t, %b[%i] : memref<4xi32>
  }
  %x = memref.load %b[%c2] : memref<4xi32>
  vector.print %x : i32
  return
}
