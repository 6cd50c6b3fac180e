// RUN: mlir-opt %s -pass-pipeline="builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))" \
// RUN: | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @sum(%init: i32) {
  %r = affine.for %i = 0 to 5 iter_args(%x = %init) -> i32 {
    %k = arith.index_cast %i : index to i32
    %y = arith.addi %x, %k : i32
    affine.yield %y : i32
  }
  vector.print %r : i32
  return
}

func.func @no_reduction(%init: i32) {
  %r = affine.for %i = 0 to 4 iter_args(%x = %init) -> i32 {
    %k = arith.index_cast %i : index to i32
    %y = arith.subi %k, %x : i32
    affine.yield %y : i32
  }
  vector.print %r : i32
  return
}

// The first 1 is lost when it is added to 1e8.
func.func @rounding(%m: memref<4xf32>, %init: f32) {
  %r = affine.for %i = 0 to 4 iter_args(%x = %init) -> f32 {
    %v = affine.load %m[%i] : memref<4xf32>
    %y = arith.addf %x, %v : f32
    affine.yield %y : f32
  }
  vector.print %r : f32
  return
}

func.func @one_initial_value(%init: i32) {
  %r:2 = affine.for %i = 1 to 6 iter_args(%x = %init, %y = %init) -> (i32, i32) {
    %k = arith.index_cast %i : index to i32
    %sum = arith.addi %x, %k : i32
    %product = arith.muli %y, %k : i32
    affine.yield %sum, %product : i32, i32
  }
  // The sum and the product must not change places.
  vector.print %r#0 : i32
  vector.print %r#1 : i32
  return
}

func.func @carries_the_variable() {
  affine.for %i = 0 to 2 {
    %r = affine.for %j = 0 to 3 iter_args(%x = %i) -> index {
      %y = arith.addi %x, %j : index
      affine.yield %y : index
    }
    vector.print %r : index
  }
  return
}

func.func @loop_in_a_conditional(%init: index) {
  affine.for %i = 0 to 2 {
    affine.if affine_set<(d0) : (d0 - 1 >= 0)>(%i) {
      %r = affine.for %j = 0 to 3 iter_args(%x = %init) -> index {
        %y = arith.addi %x, %i : index
        affine.yield %y : index
      }
      vector.print %r : index
    }
  }
  return
}

memref.global "private" constant @terms : memref<4xf32> = dense<[1.0e8, 1.0, -1.0e8, 1.0]>

func.func @main() {
  %ten = arith.constant 10 : i32
  // CHECK: 20
  call @sum(%ten) : (i32) -> ()
  // CHECK-NEXT: 12
  call @no_reduction(%ten) : (i32) -> ()
  %terms = memref.get_global @terms : memref<4xf32>
  %zero = arith.constant 0.0 : f32
  // CHECK-NEXT: 1
  call @rounding(%terms, %zero) : (memref<4xf32>, f32) -> ()
  // CHECK-NEXT: 25
  // CHECK-NEXT: 1200
  call @one_initial_value(%ten) : (i32) -> ()
  // CHECK-NEXT: 3
  // CHECK-NEXT: 4
  call @carries_the_variable() : () -> ()
  %c7 = arith.constant 7 : index
  // CHECK-NEXT: 10
  call @loop_in_a_conditional(%c7) : (index) -> ()
  return
}
