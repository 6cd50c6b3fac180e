// RUN: mlir-opt %s -test-vector-transferop-opt | FileCheck %s

// Views may form a cycle in an unreachable block.

// CHECK-LABEL: func @cycle(
func.func @cycle(%v: vector<4xf32>, %i: index, %pad: f32) -> vector<4xf32> {
  return %v : vector<4xf32>
^dead:
  %a = memref.cast %b : memref<?xf32> to memref<4xf32>
  %b = memref.cast %a : memref<4xf32> to memref<?xf32>
  vector.transfer_write %v, %a[%i] {in_bounds = [true]} : vector<4xf32>, memref<4xf32>
  vector.transfer_write %v, %a[%i] {in_bounds = [true]} : vector<4xf32>, memref<4xf32>
  %0 = vector.transfer_read %a[%i], %pad {in_bounds = [true]} : memref<4xf32>, vector<4xf32>
  return %0 : vector<4xf32>
}
