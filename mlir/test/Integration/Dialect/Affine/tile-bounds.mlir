// RUN: mlir-opt %s -affine-loop-tile=tile-size=2 \
// RUN: | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: not mlir-opt %s -affine-loop-tile=tile-sizes=2,0 2>&1 \
// RUN: | FileCheck %s --check-prefix=ZERO

// ZERO: error: tile sizes must be positive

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

func.func @half_triangle(%m: memref<3x4xi32>) {
  %zero = arith.constant 0 : i32
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to affine_map<(d0) -> (d0 floordiv 2)>(%i) {
      affine.store %zero, %m[%j, %i] : memref<3x4xi32>
    }
  }
  return
}

func.func @main() {
  %m = memref.alloca() : memref<3x4xi32>
  %start = memref.get_global @start : memref<3x4xi32>
  memref.copy %start, %m : memref<3x4xi32> to memref<3x4xi32>
  call @half_triangle(%m) : (memref<3x4xi32>) -> ()
  // CHECK: ( ( 1, 2, 0, 0 ), ( 5, 6, 7, 8 ), ( 9, 10, 11, 12 ) )
  call @show(%m) : (memref<3x4xi32>) -> ()
  return
}
