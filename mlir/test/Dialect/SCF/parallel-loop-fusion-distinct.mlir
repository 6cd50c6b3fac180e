// RUN: mlir-opt %s -scf-parallel-loop-fusion | FileCheck %s

!m = memref<?xf32>

// CHECK-LABEL: @stores_to_distinct_buffers
// CHECK: scf.parallel
// CHECK-NOT: scf.parallel
func.func @stores_to_distinct_buffers(%m: !m, %n: !m, %x: f32, %size: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a, %b = memref.distinct_objects %m, %n : !m, !m
  %local = memref.alloc(%size) : !m
  scf.parallel (%i) = (%c0) to (%size) step (%c1) {
    memref.store %x, %a[%i] : !m
  }
  scf.parallel (%i) = (%c0) to (%size) step (%c1) {
    memref.store %x, %b[%i] : !m
    memref.store %x, %local[%i] : !m
  }
  return
}

// CHECK-LABEL: @stores_to_result_and_operand
// CHECK-COUNT-2: scf.parallel
func.func @stores_to_result_and_operand(%m: !m, %n: !m, %x: f32, %y: f32, %size: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a, %b = memref.distinct_objects %m, %n : !m, !m
  scf.parallel (%i) = (%c0) to (%size) step (%c1) {
    memref.store %x, %a[%i] : !m
  }
  scf.parallel (%i) = (%c0) to (%size) step (%c1) {
    %j = arith.addi %i, %c1 : index
    memref.store %y, %m[%j] : !m
  }
  return
}
