// RUN: mlir-opt %s -affine-loop-fusion -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// An indirect call passes one buffer for two arguments.

// CHECK: 14

memref.global "private" @g : memref<4xi32> = dense<[1, 2, 3, 4]>
func.func @f(%arg0: memref<4xi32>, %arg1: memref<4xi32>, %arg2: memref<4xi32>) {
  %c7_i32 = arith.constant 7 : i32
  affine.for %arg3 = 0 to 4 {
    affine.store %c7_i32, %arg0[%arg3] : memref<4xi32>
  }
  affine.for %arg3 = 0 to 4 {
    %0 = affine.load %arg0[%arg3] : memref<4xi32>
    %1 = affine.load %arg1[-%arg3 + 3] : memref<4xi32>
    %2 = arith.addi %0, %1 : i32
    affine.store %2, %arg2[%arg3] : memref<4xi32>
  }
  return
}
func.func @main() {
  %c7_i32 = arith.constant 7 : i32
  %0 = memref.get_global @g : memref<4xi32>
  %alloc = memref.alloc() : memref<4xi32>
  %f = constant @f : (memref<4xi32>, memref<4xi32>, memref<4xi32>) -> ()
  call_indirect %f(%0, %0, %alloc) : (memref<4xi32>, memref<4xi32>, memref<4xi32>) -> ()
  %1 = affine.load %alloc[0] : memref<4xi32>
  vector.print %1 : i32
  return
}
