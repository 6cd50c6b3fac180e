// RUN: mlir-opt %s -affine-loop-fusion -affine-loop-invariant-code-motion \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Loops keep their order where the dependence analysis cannot see why they
// must.

// CHECK: ( 4, 3, 2, 1 )
// CHECK-NEXT: ( 0, 1 )
// CHECK-NEXT: ( 2, 3 )
// CHECK-NEXT: 3
// CHECK-NEXT: 8

memref.global "private" @data : memref<4xi32> = dense<[1, 2, 3, 4]>

// Called with one buffer for both arguments.
func.func @reverse(%in: memref<4xi32>, %out: memref<4xi32>) {
  %t = memref.alloca() : memref<4xi32>
  affine.for %i = 0 to 4 {
    %x = affine.load %in[3 - %i] : memref<4xi32>
    affine.store %x, %t[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %t[%i] : memref<4xi32>
    affine.store %x, %out[%i] : memref<4xi32>
  }
  return
}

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

func.func @read_in_a_later_block() {
  %t = memref.alloca() : memref<4xindex>
  %u = memref.alloca() : memref<2xindex>
  affine.for %i = 0 to 4 {
    affine.store %i, %t[%i] : memref<4xindex>
  }
  affine.for %i = 0 to 2 {
    %x = affine.load %t[%i] : memref<4xindex>
    affine.store %x, %u[%i] : memref<2xindex>
  }
  cf.br ^later
^later:
  %y = affine.load %t[3] : memref<4xindex>
  vector.print %y : index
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
  %g = memref.get_global @data : memref<4xi32>
  call @reverse(%g, %g) : (memref<4xi32>, memref<4xi32>) -> ()
  %v = affine.vector_load %g[0] : memref<4xi32>, vector<4xi32>
  vector.print %v : vector<4xi32>
  call @vector_consumer() : () -> ()
  call @read_in_a_later_block() : () -> ()
  call @not_invariant() : () -> ()
  return
}
