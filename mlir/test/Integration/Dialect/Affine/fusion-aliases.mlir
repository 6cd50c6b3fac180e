// RUN: mlir-opt %s -affine-loop-fusion -affine-loop-invariant-code-motion \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Loops keep their order where the dependence analysis cannot see why they
// must.

// CHECK: ( 0, 1 )
// CHECK-NEXT: ( 2, 3 )
// CHECK-NEXT: 8

func.func @vector_consumer() {
  %t = memref.alloca() : memref<4xindex>
  affine.for %i = 0 to 4 {
    affine.store %i, %t[%i] : memref<4xindex>
  }
  affine.for %i = 0 to 2 {
    %v = affine.vector_load %t[%i * 2] : memref<4xindex>, vector<2xindex>
    vector.print %v : vector<2xindex>
  }
  return
}

func.func @not_invariant() {
  %one = arith.constant 1 : i32
  %b = memref.alloca() : memref<1xi32>
  %view = memref.cast %b : memref<1xi32> to memref<?xi32>
  affine.store %one, %b[0] : memref<1xi32>
  affine.for %i = 0 to 3 {
    %x = affine.load %b[0] : memref<1xi32>
    %y = arith.addi %x, %x : i32
    affine.store %y, %view[0] : memref<?xi32>
  }
  %r = affine.load %b[0] : memref<1xi32>
  vector.print %r : i32
  return
}

func.func @main() {
  call @vector_consumer() : () -> ()
  call @not_invariant() : () -> ()
  return
}
