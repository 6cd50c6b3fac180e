// RUN: mlir-opt %s -affine-loop-fusion -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Fusion moves the parallel loops of a nest outwards, where that is possible.

!m = memref<4xindex>

func.func private @print(%m: !m) {
  %v = affine.vector_load %m[0] : !m, vector<4xindex>
  vector.print %v : vector<4xindex>
  return
}

// CHECK: ( 6, 6, 5, 3 )
func.func @triangle() {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() : !m
  affine.for %i = 0 to 4 {
    affine.store %c0, %m[%i] : !m
  }
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to affine_map<(d0) -> (d0 + 1)>(%i) {
      %x = affine.load %m[%j] : !m
      %y = arith.addi %x, %i : index
      affine.store %y, %m[%j] : !m
    }
  }
  call @print(%m) : (!m) -> ()
  return
}

// CHECK-NEXT: ( 0, 1, 3, 6 )
func.func @iter_args() {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() : !m
  affine.for %i = 0 to 4 {
    affine.store %c0, %m[%i] : !m
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 4 iter_args(%sum = %c0) -> index {
      %next = arith.addi %sum, %j : index
      affine.store %next, %m[%j] : !m
      affine.yield %next : index
    }
  }
  call @print(%m) : (!m) -> ()
  return
}

func.func @main() {
  call @triangle() : () -> ()
  call @iter_args() : () -> ()
  return
}
