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
