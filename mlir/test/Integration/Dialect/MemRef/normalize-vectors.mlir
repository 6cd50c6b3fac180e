// RUN: mlir-opt %s -normalize-memrefs -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A vector that lies within a tile is still normalized, or it would not lower,
// and keeps its elements.

!tiled = memref<2x16xi32, affine_map<(i, j) -> (j floordiv 8, i, j mod 8)>>

func.func @main() {
  %m = memref.alloc() : !tiled
  affine.for %j = 0 to 16 {
    %value = arith.index_cast %j : index to i32
    affine.store %value, %m[1, %j] : !tiled
  }
  // CHECK: ( 4, 5, 6, 7 )
  // CHECK-NEXT: ( 8, 9, 10, 11 )
  affine.for %j = 4 to 12 step 4 {
    %0 = affine.vector_load %m[1, %j] : !tiled, vector<4xi32>
    vector.print %0 : vector<4xi32>
  }
  memref.dealloc %m : !tiled
  return
}
