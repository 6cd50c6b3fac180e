// RUN: mlir-opt %s -test-vector-transferop-opt -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A write to the source of an expand_shape comes between a write and a read.

// CHECK: 9

func.func @main() {
  %c0 = arith.constant 0 : index
  %v0 = arith.constant 0 : i32
  %m = memref.alloc() : memref<4xi32>
  %e = memref.expand_shape %m [[0, 1]] output_shape [2, 2] : memref<4xi32> into memref<2x2xi32>
  %old = arith.constant dense<1> : vector<2xi32>
  %new = arith.constant dense<9> : vector<2xi32>
  vector.transfer_write %old, %e[%c0, %c0] {in_bounds = [true]} : vector<2xi32>, memref<2x2xi32>
  vector.transfer_write %new, %m[%c0] {in_bounds = [true]} : vector<2xi32>, memref<4xi32>
  %r = vector.transfer_read %e[%c0, %c0], %v0 {in_bounds = [true]} : memref<2x2xi32>, vector<2xi32>
  %x = vector.extract %r[0] : i32 from vector<2xi32>
  vector.print %x : i32
  return
}
