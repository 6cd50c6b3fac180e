// RUN: mlir-opt %s -memref-expand -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The generic form of an atomic on floats lowers too.

// CHECK: 1

func.func @main() {
  %b = memref.alloca() : memref<f32>
  %one = arith.constant 1.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  memref.store %one, %b[] : memref<f32>
  %old = memref.atomic_rmw maximumf %nan, %b[] : (f32, memref<f32>) -> f32
  %x = memref.load %b[] : memref<f32>
  %is_nan = arith.cmpf uno, %x, %x : f32
  %r = arith.extui %is_nan : i1 to i32
  vector.print %r : i32
  return
}
