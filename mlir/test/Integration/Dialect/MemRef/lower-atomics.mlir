// RUN: mlir-opt %s -finalize-memref-to-llvm -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Each kind of atomic update has the meaning of the arith op of its name.

// CHECK: 2
// CHECK-NEXT: 4
// CHECK-NEXT: 8
// CHECK-NEXT: 5
// CHECK-NEXT: 2

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %two = arith.constant 2.0 : f32
  %five = arith.constant 5.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %b = memref.alloca() : memref<f32>
  memref.store %two, %b[] : memref<f32>
  %0 = memref.atomic_rmw maxnumf %nan, %b[] : (f32, memref<f32>) -> f32
  scf.for %i = %c0 to %c2 step %c1 {
    %1 = memref.atomic_rmw mulf %two, %b[] : (f32, memref<f32>) -> f32
    vector.print %1 : f32
  }
  %2 = memref.generic_atomic_rmw %b[] : memref<f32> {
  ^bb0(%old: f32):
    memref.atomic_yield %five : f32
  }
  vector.print %2 : f32
  %3 = memref.atomic_rmw minimumf %two, %b[] : (f32, memref<f32>) -> f32
  vector.print %3 : f32
  %4 = memref.load %b[] : memref<f32>
  vector.print %4 : f32
  return
}
