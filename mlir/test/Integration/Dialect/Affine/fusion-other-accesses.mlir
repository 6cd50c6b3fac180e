// RUN: mlir-opt %s -affine-loop-fusion -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Calls and vector accesses depend on the loops whose buffer they use.

!m = memref<4xi32>

func.func @overwrite(%m: !m) {
  %nine = arith.constant 9 : i32
  affine.store %nine, %m[2] : !m
  return
}

// CHECK: 9
func.func @call_in_between() {
  %one = arith.constant 1 : i32
  %m = memref.alloca() : !m
  %out = memref.alloca() : !m
  affine.for %i = 0 to 4 {
    affine.store %one, %m[%i] : !m
  }
  call @overwrite(%m) : (!m) -> ()
  affine.for %i = 0 to 4 {
    %x = affine.load %m[%i] : !m
    affine.store %x, %out[%i] : !m
  }
  %r = affine.load %out[2] : !m
  vector.print %r : i32
  return
}

// The vector starts at an element that the producer does not write.

// CHECK-NEXT: ( 0, 7, 7, 7 )
func.func @later_vector_load() {
  %zero = arith.constant 0 : i32
  %seven = arith.constant 7 : i32
  %m = memref.alloca() : !m
  %out = memref.alloca() : !m
  affine.for %i = 0 to 1 {
    affine.store %zero, %m[%i] : !m
  }
  affine.for %i = 1 to 4 {
    affine.store %seven, %m[%i] : !m
  }
  affine.for %i = 1 to 4 {
    %x = affine.load %m[%i] : !m
    affine.store %x, %out[%i] : !m
  }
  affine.for %i = 0 to 1 {
    %v = affine.vector_load %m[%i] : !m, vector<4xi32>
    vector.print %v : vector<4xi32>
  }
  return
}

// CHECK-NEXT: ( 5, 5 )
func.func @non_affine_load_in_a_loop() {
  %five = arith.constant 5 : i32
  %m = memref.alloca() : !m
  affine.for %i = 0 to 4 {
    affine.store %five, %m[%i] : !m
  }
  affine.for %i = 0 to 1 {
    %v = vector.load %m[%i] : !m, vector<2xi32>
    vector.print %v : vector<2xi32>
  }
  return
}

func.func @main() {
  call @call_in_between() : () -> ()
  call @later_vector_load() : () -> ()
  call @non_affine_load_in_a_loop() : () -> ()
  return
}
