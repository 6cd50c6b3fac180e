// RUN: mlir-opt %s -affine-loop-fusion="mode=sibling maximal" -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Sibling fusion merges two reductions over one input where it can.

!in = memref<2x4xi32>
!out = memref<2xi32>

memref.global "private" constant @in : !in = dense<[[1, 2, 3, 4], [5, 6, 7, 8]]>

func.func private @print(%m: !out) {
  %v = affine.vector_load %m[0] : !out, vector<2xi32>
  vector.print %v : vector<2xi32>
  return
}

// CHECK: ( 11, 27 )
// CHECK-NEXT: ( 24, 1680 )
func.func @merged(%in: !in) {
  %one = arith.constant 1 : i32
  %sums = memref.alloca() : !out
  %products = memref.alloca() : !out
  affine.for %i = 0 to 2 {
    %sum = affine.for %j = 0 to 4 iter_args(%old = %one) -> i32 {
      %x = affine.load %in[%i, %j] : !in
      %new = arith.addi %old, %x : i32
      affine.yield %new : i32
    }
    affine.store %sum, %sums[%i] : !out
  }
  affine.for %i = 0 to 2 {
    %product = affine.for %j = 0 to 4 iter_args(%old = %one) -> i32 {
      %x = affine.load %in[%i, %j] : !in
      %new = arith.muli %old, %x : i32
      affine.yield %new : i32
    }
    affine.store %product, %products[%i] : !out
  }
  call @print(%sums) : (!out) -> ()
  call @print(%products) : (!out) -> ()
  return
}

// The initial value is computed in the nest.

// CHECK-NEXT: ( 10, 27 )
// CHECK-NEXT: ( 0, 1680 )
func.func @own_initial_value(%in: !in) {
  %sums = memref.alloca() : !out
  %products = memref.alloca() : !out
  affine.for %i = 0 to 2 {
    %init = arith.index_cast %i : index to i32
    %sum = affine.for %j = 0 to 4 iter_args(%old = %init) -> i32 {
      %x = affine.load %in[%i, %j] : !in
      %new = arith.addi %old, %x : i32
      affine.yield %new : i32
    }
    affine.store %sum, %sums[%i] : !out
  }
  affine.for %i = 0 to 2 {
    %init = arith.index_cast %i : index to i32
    %product = affine.for %j = 0 to 4 iter_args(%old = %init) -> i32 {
      %x = affine.load %in[%i, %j] : !in
      %new = arith.muli %old, %x : i32
      affine.yield %new : i32
    }
    affine.store %product, %products[%i] : !out
  }
  call @print(%sums) : (!out) -> ()
  call @print(%products) : (!out) -> ()
  return
}

// The other nest has the loops in the opposite order.

// CHECK-NEXT: ( 11, 27 )
func.func @transposed(%in: !in) {
  %one = arith.constant 1 : i32
  %sums = memref.alloca() : !out
  %copy = memref.alloca() : !in
  affine.for %i = 0 to 2 {
    %sum = affine.for %j = 0 to 4 iter_args(%old = %one) -> i32 {
      %x = affine.load %in[%i, %j] : !in
      %new = arith.addi %old, %x : i32
      affine.yield %new : i32
    }
    affine.store %sum, %sums[%i] : !out
  }
  affine.for %j = 0 to 4 {
    affine.for %i = 0 to 2 {
      %x = affine.load %in[%i, %j] : !in
      affine.store %x, %copy[%i, %j] : !in
    }
  }
  call @print(%sums) : (!out) -> ()
  return
}

// The nests themselves have results.

// CHECK-NEXT: 11
// CHECK-NEXT: 24
func.func @results(%in: !in) {
  %one = arith.constant 1 : i32
  %sum = affine.for %j = 0 to 4 iter_args(%old = %one) -> i32 {
    %x = affine.load %in[0, %j] : !in
    %new = arith.addi %old, %x : i32
    affine.yield %new : i32
  }
  %product = affine.for %j = 0 to 4 iter_args(%old = %one) -> i32 {
    %x = affine.load %in[0, %j] : !in
    %new = arith.muli %old, %x : i32
    affine.yield %new : i32
  }
  vector.print %sum : i32
  vector.print %product : i32
  return
}

func.func @main() {
  %in = memref.get_global @in : !in
  call @merged(%in) : (!in) -> ()
  call @own_initial_value(%in) : (!in) -> ()
  call @transposed(%in) : (!in) -> ()
  call @results(%in) : (!in) -> ()
  return
}
