// RUN: mlir-opt %s -mem2reg -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -mem2reg | not grep memref

// Slots that are accessed in every kind of loop and conditional.

// CHECK: 12
// CHECK-NEXT: 22
// CHECK-NEXT: 21
// CHECK-NEXT: 0
// CHECK-NEXT: 1
// CHECK-NEXT: 1

func.func @test(%n: index, %yes: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %a = memref.alloca() : memref<index>
  %b = memref.alloca() : memref<index>
  memref.store %c0, %a[] : memref<index>
  memref.store %c1, %b[] : memref<index>

  // Fibonacci numbers, beside a value that the loop already carries.
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%partial = %c0) -> index {
    %x = memref.load %a[] : memref<index>
    %y = memref.load %b[] : memref<index>
    %z = arith.addi %x, %y : index
    memref.store %y, %a[] : memref<index>
    memref.store %z, %b[] : memref<index>
    %next = arith.addi %partial, %x : index
    scf.yield %next : index
  }
  vector.print %sum : index

  scf.while : () -> () {
    %x = memref.load %a[] : memref<index>
    %more = arith.cmpi ult, %x, %sum : index
    %y = arith.addi %x, %c1 : index
    memref.store %y, %a[] : memref<index>
    scf.condition(%more)
  } do {
    scf.if %yes {
      %x = memref.load %b[] : memref<index>
      %y = arith.addi %x, %c2 : index
      memref.store %y, %b[] : memref<index>
    }
    scf.yield
  }
  cf.cond_br %yes, ^loop, ^end

^loop:
  affine.for %i = 0 to %n {
    affine.if affine_set<(i) : (i - 4 >= 0)>(%i) {
      %x = memref.load %a[] : memref<index>
      %y = arith.addi %x, %i : index
      memref.store %y, %a[] : memref<index>
    }
  }
  scf.index_switch %n
  case 0 {
    memref.store %c0, %b[] : memref<index>
    scf.yield
  }
  default {
  }
  cf.br ^end

^end:
  %x = memref.load %a[] : memref<index>
  %y = memref.load %b[] : memref<index>
  vector.print %x : index
  vector.print %y : index
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c6 = arith.constant 6 : index
  %yes = arith.constant true
  %no = arith.constant false
  call @test(%c6, %yes) : (index, i1) -> ()
  call @test(%c0, %no) : (index, i1) -> ()
  return
}
