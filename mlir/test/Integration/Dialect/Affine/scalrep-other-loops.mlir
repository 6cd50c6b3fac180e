// RUN: mlir-opt %s -affine-scalrep -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A store reaches the load before it around every form of loop.

// CHECK: 0
// CHECK-NEXT: 3
// CHECK-NEXT: ( 2, 4, 1 )

func.func @while() {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %b = memref.alloca() : memref<i32>
  memref.store %zero, %b[] : memref<i32>
  %first = affine.load %b[] : memref<i32>
  %last = scf.while (%i = %zero) : (i32) -> i32 {
    %more = arith.cmpi slt, %i, %three : i32
    scf.condition(%more) %i : i32
  } do {
  ^bb0(%i: i32):
    %x = affine.load %b[] : memref<i32>
    %y = arith.addi %x, %one : i32
    affine.store %y, %b[] : memref<i32>
    %next = arith.addi %i, %one : i32
    scf.yield %next : i32
  }
  %r = memref.load %b[] : memref<i32>
  vector.print %first : i32
  vector.print %r : i32
  return
}

func.func @blocks() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %one = arith.constant 1 : i32
  %sum = memref.alloca() : memref<i32>
  %each = memref.alloca() : memref<3xi32>
  %zeros = arith.constant dense<0> : vector<3xi32>
  vector.store %zeros, %each[%c0] : memref<3xi32>, vector<3xi32>
  affine.store %one, %sum[] : memref<i32>
  cf.br ^loop(%c0 : index)
^loop(%i: index):
  %x = affine.load %sum[] : memref<i32>
  %y = arith.addi %x, %x : i32
  affine.store %y, %sum[] : memref<i32>
  affine.store %y, %each[symbol(%i)] : memref<3xi32>
  %next = arith.addi %i, %c1 : index
  %more = arith.cmpi slt, %next, %c3 : index
  cf.cond_br %more, ^loop(%next : index), ^done
^done:
  affine.store %one, %each[symbol(%i)] : memref<3xi32>
  %r = vector.load %each[%c0] : memref<3xi32>, vector<3xi32>
  vector.print %r : vector<3xi32>
  return
}

func.func @main() {
  call @while() : () -> ()
  call @blocks() : () -> ()
  return
}
