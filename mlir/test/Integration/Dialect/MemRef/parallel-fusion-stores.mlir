// RUN: mlir-opt %s -scf-parallel-loop-fusion -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %m = memref.alloca() : memref<2xi32>
  %out = memref.alloca() : memref<2xi32>

  // The second loop overwrites what a later iteration of the first writes.
  // CHECK: ( 2, 2 )
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    memref.store %one, %m[%i] : memref<2xi32>
  }
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    %j = arith.subi %c1, %i : index
    memref.store %two, %m[%j] : memref<2xi32>
  }
  %overwritten = vector.load %m[%c0] : memref<2xi32>, vector<2xi32>
  vector.print %overwritten : vector<2xi32>

  // Each iteration reads what only the last one of the first loop writes.
  // CHECK: ( 1, 1 )
  vector.store %overwritten, %m[%c0] : memref<2xi32>, vector<2xi32>
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    %last = arith.cmpi eq, %i, %c1 : index
    scf.if %last {
      memref.store %one, %m[%c0] : memref<2xi32>
    }
  }
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    %v = memref.load %m[%c0] : memref<2xi32>
    memref.store %v, %out[%i] : memref<2xi32>
  }
  %read = vector.load %out[%c0] : memref<2xi32>, vector<2xi32>
  vector.print %read : vector<2xi32>
  return
}
