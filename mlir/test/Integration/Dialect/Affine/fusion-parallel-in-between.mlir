// RUN: mlir-opt %s -affine-loop-fusion -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// An `affine.parallel` between two loops reads what the first one writes.

// CHECK: 4

func.func @main() {
  %c0_i32 = arith.constant 0 : i32
  %c1_i32 = arith.constant 1 : i32
  %alloc = memref.alloc() : memref<4xi32>
  %alloc_0 = memref.alloc() : memref<4xi32>
  affine.for %arg0 = 0 to 4 {
    affine.store %c0_i32, %alloc[%arg0] : memref<4xi32>
  }
  vector.print %c0_i32 : i32
  affine.for %arg0 = 0 to 4 {
    affine.store %c1_i32, %alloc[%arg0] : memref<4xi32>
  }
  %0 = affine.parallel (%arg0) = (0) to (4) reduce ("addi") -> (i32) {
    %2 = affine.load %alloc[%arg0] : memref<4xi32>
    affine.yield %2 : i32
  }
  affine.for %arg0 = 0 to 4 {
    %2 = affine.load %alloc[%arg0] : memref<4xi32>
    affine.store %2, %alloc_0[%arg0] : memref<4xi32>
  }
  %1 = affine.load %alloc_0[2] : memref<4xi32>
  vector.print %1 : i32
  vector.print %0 : i32
  return
}
