// RUN: mlir-opt %s -affine-scalrep -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A store reaches the load before it around an scf.for.

// CHECK: 0
// CHECK-NEXT: 3

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %i0 = arith.constant 0 : i32
  %i1 = arith.constant 1 : i32
  %b = memref.alloca() : memref<1xi32>
  memref.store %i0, %b[%c0] : memref<1xi32>
  %first = affine.load %b[0] : memref<1xi32>
  scf.for %i = %c0 to %c3 step %c1 {
    %x = affine.load %b[0] : memref<1xi32>
    %y = arith.addi %x, %i1 : i32
    affine.store %y, %b[0] : memref<1xi32>
  }
  %r = memref.load %b[%c0] : memref<1xi32>
  vector.print %first : i32
  vector.print %r : i32
  return
}
