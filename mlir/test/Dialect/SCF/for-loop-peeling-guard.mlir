// RUN: mlir-opt %s -scf-for-loop-peeling | FileCheck %s --check-prefixes=CHECK,LAST
// RUN: mlir-opt %s -scf-for-loop-peeling=peel-front | FileCheck %s --check-prefixes=CHECK,FRONT

// A size may be zero, but is not negative.

//   CHECK-LABEL: func @up_to_size
//      LAST-NOT:   scf.if
//         FRONT:   scf.if
// CHECK-COUNT-2:   scf.for
func.func @up_to_size(%m: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %size = memref.dim %m, %c0 : memref<?xindex>
  scf.for %i = %c0 to %size step %c4 {
    memref.store %i, %m[%i] : memref<?xindex>
  }
  return
}

//   CHECK-LABEL: func @known_to_run
//     CHECK-NOT:   scf.if
// CHECK-COUNT-2:   scf.for
func.func @known_to_run(%m: memref<?xindex>, %n: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %ub = arith.maxsi %n, %c4 : index
  scf.for %i = %c0 to %ub step %c4 {
    memref.store %i, %m[%i] : memref<?xindex>
  }
  return
}
