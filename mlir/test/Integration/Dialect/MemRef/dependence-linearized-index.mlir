// RUN: mlir-opt %s -affine-loop-fusion -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -affine-parallelize | FileCheck %s --check-prefix=PARALLEL
// REQUIRES: asserts

// PARALLEL: affine.parallel
// PARALLEL: affine.for
// PARALLEL-NEXT: affine.apply
func.func @main() {
  %c1 = arith.constant 1 : index
  %m = memref.alloca() : memref<8xindex>
  affine.for %i = 0 to 8 {
    affine.store %i, %m[%i] : memref<8xindex>
  }
  affine.for %i = 0 to 4 {
    %back = affine.apply affine_map<(d0) -> (3 - d0)>(%i)
    %j = affine.linearize_index disjoint [%c1, %back] by (2, 4) : index
    %v = affine.load %m[%j] : memref<8xindex>
    affine.store %v, %m[%i + 4] : memref<8xindex>
  }
  // CHECK: ( 0, 1, 2, 3, 7, 6, 6, 7 )
  %all = affine.vector_load %m[0] : memref<8xindex>, vector<8xindex>
  vector.print %all : vector<8xindex>
  return
}
