// RUN: mlir-opt %s -test-emulate-narrow-int="arith-compute-bitwidth=1 memref-load-bitwidth=8" \
// RUN: | mlir-opt -expand-strided-metadata -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @opaque(%value: index) -> index {
  return %value : index
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c12 = arith.constant 12 : index
  %m = memref.alloc() : memref<4x3xi4>
  scf.for %i = %c0 to %c12 step %c1 {
    %value = arith.index_cast %i : index to i4
    %row = arith.divui %i, %c3 : index
    %column = arith.remui %i, %c3 : index
    memref.store %value, %m[%row, %column] : memref<4x3xi4>
  }
  %one = call @opaque(%c1) : (index) -> index

  // Row 1 starts in the middle of a byte.
  // CHECK: ( 3, 4 )
  %a = vector.load %m[%c1, %c0] : memref<4x3xi4>, vector<2xi4>
  %wide_a = arith.extui %a : vector<2xi4> to vector<2xi32>
  vector.print %wide_a : vector<2xi32>

  // CHECK-NEXT: ( 4, 5 )
  %b = vector.load %m[%one, %c1] : memref<4x3xi4>, vector<2xi4>
  %wide_b = arith.extui %b : vector<2xi4> to vector<2xi32>
  vector.print %wide_b : vector<2xi32>

  // CHECK-NEXT: ( 0, 3, 4 )
  vector.store %a, %m[%c0, %one] : memref<4x3xi4>, vector<2xi4>
  %c = vector.load %m[%c0, %c0] : memref<4x3xi4>, vector<3xi4>
  %wide_c = arith.extui %c : vector<3xi4> to vector<3xi32>
  vector.print %wide_c : vector<3xi32>

  // Row 2 ends in the middle of a byte.
  // CHECK-NEXT: ( 0, 3, 4 )
  // CHECK-NEXT: ( 9, 10 )
  vector.store %c, %m[%c2, %c0] : memref<4x3xi4>, vector<3xi4>
  %d = vector.load %m[%c2, %c0] : memref<4x3xi4>, vector<3xi4>
  %wide_d = arith.extui %d : vector<3xi4> to vector<3xi32>
  vector.print %wide_d : vector<3xi32>
  %e = vector.load %m[%c3, %c0] : memref<4x3xi4>, vector<2xi4>
  %wide_e = arith.extui %e : vector<2xi4> to vector<2xi32>
  vector.print %wide_e : vector<2xi32>
  memref.dealloc %m : memref<4x3xi4>
  return
}
