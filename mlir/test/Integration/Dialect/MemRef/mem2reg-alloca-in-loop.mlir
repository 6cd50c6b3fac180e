// RUN: mlir-opt %s -mem2reg -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A slot that is allocated in a loop carries no value around it.

// CHECK: 7
// CHECK-NEXT: 7

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %v7 = arith.constant 7 : i32
  %yes = arith.constant true
  cf.br ^head(%c0 : index)
^head(%i: index):
  %slot = memref.alloca() : memref<i32>
  cf.cond_br %yes, ^set, ^join
^set:
  memref.store %v7, %slot[] : memref<i32>
  cf.br ^join
^join:
  %x = memref.load %slot[] : memref<i32>
  vector.print %x : i32
  %next = arith.addi %i, %c1 : index
  %more = arith.cmpi slt, %next, %c2 : index
  cf.cond_br %more, ^head(%next : index), ^done
^done:
  return
}
