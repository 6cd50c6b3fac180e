// RUN: mlir-opt %s -affine-loop-fusion -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A buffer is not dead if an affine load in a later `scf.for` reads it.

// CHECK: 7

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c7_i32 = arith.constant 7 : i32
  %alloc = memref.alloc() : memref<4xi32>
  %alloc_0 = memref.alloc() : memref<4xi32>
  affine.for %arg0 = 0 to 4 {
    affine.store %c7_i32, %alloc[%arg0] : memref<4xi32>
  }
  affine.for %arg0 = 0 to 4 {
    %0 = affine.load %alloc[%arg0] : memref<4xi32>
    affine.store %0, %alloc_0[%arg0] : memref<4xi32>
  }
  scf.for %arg0 = %c0 to %c1 step %c1 {
    %0 = affine.load %alloc[2] : memref<4xi32>
    vector.print %0 : i32
  }
  return
}
