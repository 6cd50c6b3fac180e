// RUN: mlir-opt %s -test-vector-transferop-opt | FileCheck %s

!m = memref<4xi32>
!v = vector<4xi32>

// CHECK-LABEL: @two_results
// CHECK-SAME: (%[[OLD:[^:]*]]:
// CHECK-NOT: vector.transfer_read
// CHECK: return %[[OLD]]
func.func @two_results(%old: !v, %new: !v, %m: !m, %n: !m, %i: index, %pad: i32) -> !v {
  %a, %b = memref.distinct_objects %m, %n : !m, !m
  %aligned = memref.assume_alignment %b, 16 : !m
  vector.transfer_write %old, %a[%i] {in_bounds = [true]} : !v, !m
  vector.transfer_write %new, %aligned[%i] {in_bounds = [true]} : !v, !m
  %r = vector.transfer_read %a[%i], %pad {in_bounds = [true]} : !m, !v
  return %r : !v
}

// CHECK-LABEL: @result_and_operand
// CHECK: %[[READ:.*]] = vector.transfer_read
// CHECK: return %[[READ]]
func.func @result_and_operand(%old: !v, %new: !v, %n: !m, %i: index, %pad: i32) -> !v {
  %m = memref.alloca() : !m
  %a, %b = memref.distinct_objects %m, %n : !m, !m
  vector.transfer_write %old, %m[%i] {in_bounds = [true]} : !v, !m
  vector.transfer_write %new, %a[%i] {in_bounds = [true]} : !v, !m
  %r = vector.transfer_read %m[%i], %pad {in_bounds = [true]} : !m, !v
  return %r : !v
}

// CHECK-LABEL: func @noalias_arguments
//  CHECK-SAME:   %[[V:[a-z0-9]+]]: vector<4xf32>)
//       CHECK:   return %[[V]]
func.func @noalias_arguments(%a: memref<4xf32> {llvm.noalias}, %b: memref<4xf32>, %pad: f32, %v: vector<4xf32>) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  vector.transfer_write %v, %a[%c0] {in_bounds = [true]} : vector<4xf32>, memref<4xf32>
  vector.transfer_write %v, %b[%c0] {in_bounds = [true]} : vector<4xf32>, memref<4xf32>
  %x = vector.transfer_read %a[%c0], %pad {in_bounds = [true]} : memref<4xf32>, vector<4xf32>
  return %x : vector<4xf32>
}

// Another iteration may write the local buffer before the barrier.
// CHECK-LABEL: func @barrier_in_parallel_loop
//       CHECK:   gpu.barrier
//       CHECK:   vector.transfer_read
func.func @barrier_in_parallel_loop(%v: vector<4xf32>, %pad: f32) {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() : memref<4xf32>
  scf.forall (%i) in (2) {
    vector.transfer_write %v, %m[%c0] {in_bounds = [true]} : vector<4xf32>, memref<4xf32>
    gpu.barrier
    %x = vector.transfer_read %m[%c0], %pad {in_bounds = [true]} : memref<4xf32>, vector<4xf32>
    vector.print %x : vector<4xf32>
  }
  return
}
