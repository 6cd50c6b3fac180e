// RUN: mlir-opt %s -affine-loop-tile=tile-size=2 \
// RUN: | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -pass-pipeline="builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))" \
// RUN: | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -test-loop-permutation="permutation-map=1,0 check-validity=1" \
// RUN: | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

memref.global "private" constant @start : memref<3x4xi32> = dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]>

// Prints the grid, and sets it to its first values again.
func.func @show(%m: memref<3x4xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %all = vector.transfer_read %m[%c0, %c0], %pad : memref<3x4xi32>, vector<3x4xi32>
  vector.print %all : vector<3x4xi32>
  %start = memref.get_global @start : memref<3x4xi32>
  memref.copy %start, %m : memref<3x4xi32> to memref<3x4xi32>
  return
}

func.func @upper_right(%from: memref<3x4xi32>, %to: memref<3x4xi32>) {
  affine.for %i = 1 to 3 {
    affine.for %j = 0 to 3 {
      %x = affine.load %from[%i - 1, %j + 1] : memref<3x4xi32>
      affine.store %x, %to[%i, %j] : memref<3x4xi32>
    }
  }
  return
}

func.func @main() {
  %m = memref.alloca() : memref<3x4xi32>
  %start = memref.get_global @start : memref<3x4xi32>
  memref.copy %start, %m : memref<3x4xi32> to memref<3x4xi32>
  call @upper_right(%m, %m) : (memref<3x4xi32>, memref<3x4xi32>) -> ()
  // CHECK: ( ( 1, 2, 3, 4 ), ( 2, 3, 4, 8 ), ( 3, 4, 8, 12 ) )
  call @show(%m) : (memref<3x4xi32>) -> ()
  return
}
