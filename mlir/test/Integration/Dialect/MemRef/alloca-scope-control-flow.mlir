// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -finalize-memref-to-llvm -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -convert-scf-to-cf -canonicalize -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A scope may hold control flow and be in a loop, in any order of lowering.

// CHECK: 1
// CHECK-NEXT: 3
// CHECK-NEXT: 6
// CHECK-NEXT: 7
// CHECK-NEXT: 8

func.func @choose(%c: i1) -> index {
  %chosen = memref.alloca_scope -> index {
    cf.cond_br %c, ^first, ^second
  ^first:
    %c7 = arith.constant 7 : index
    memref.alloca_scope.return %c7 : index
  ^second:
    %c8 = arith.constant 8 : index
    memref.alloca_scope.return %c8 : index
  }
  return %chosen : index
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  scf.for %n = %c2 to %c5 step %c1 {
    %total = memref.alloca_scope -> index {
      %sum = memref.alloca() : memref<index>
      memref.store %c0, %sum[] : memref<index>
      scf.for %i = %c0 to %n step %c1 {
        %old = memref.load %sum[] : memref<index>
        %new = arith.addi %old, %i : index
        memref.store %new, %sum[] : memref<index>
      }
      %result = memref.load %sum[] : memref<index>
      memref.alloca_scope.return %result : index
    }
    vector.print %total : index
  }

  %true = arith.constant true
  %false = arith.constant false
  %first = call @choose(%true) : (i1) -> index
  vector.print %first : index
  %second = call @choose(%false) : (i1) -> index
  vector.print %second : index
  return
}
