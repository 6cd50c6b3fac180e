// RUN: mlir-opt %s -test-vector-transferop-opt | FileCheck %s

// The writes overlap if vscale is more than 1.

// CHECK: %[[READ:.*]] = vector.transfer_read
// CHECK: return %[[READ]]
func.func @overlap(%m: memref<?xi32>, %a: vector<[4]xi32>, %b: vector<[4]xi32>, %pad: i32) -> vector<[4]xi32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  vector.transfer_write %a, %m[%c0] {in_bounds = [true]} : vector<[4]xi32>, memref<?xi32>
  vector.transfer_write %b, %m[%c4] {in_bounds = [true]} : vector<[4]xi32>, memref<?xi32>
  %0 = vector.transfer_read %m[%c0], %pad {in_bounds = [true]} : memref<?xi32>, vector<[4]xi32>
  return %0 : vector<[4]xi32>
}
