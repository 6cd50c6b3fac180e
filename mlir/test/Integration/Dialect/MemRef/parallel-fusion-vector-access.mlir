// RUN: mlir-opt %s -scf-parallel-loop-fusion -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The second loop reads, as a vector, what a later iteration of the first
// writes.

// CHECK: 7

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0 : i32
  %seven = arith.constant 7 : i32
  %m = memref.alloca() : memref<2xi32>
  %out = memref.alloca() : memref<2xi32>
  memref.store %zero, %m[%c1] : memref<2xi32>
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    memref.store %seven, %m[%i] : memref<2xi32>
  }
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    %v = vector.load %m[%c1] : memref<2xi32>, vector<1xi32>
    vector.store %v, %out[%i] : memref<2xi32>, vector<1xi32>
  }
  %x = memref.load %out[%c0] : memref<2xi32>
  vector.print %x : i32
  return
}
