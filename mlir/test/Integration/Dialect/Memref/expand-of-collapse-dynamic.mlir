// RUN: mlir-opt %s -canonicalize -resolve-ranked-shaped-type-result-dims \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// An expand of a collapse may split the dynamic sizes differently.

// CHECK: 3

func.func @test(%two: index, %three: index) {
  %c0 = arith.constant 0 : index
  %b = memref.alloc(%two, %three) : memref<?x?x1xi32>
  %f = memref.collapse_shape %b [[0, 1, 2]] : memref<?x?x1xi32> into memref<?xi32>
  %e = memref.expand_shape %f [[0, 1]] output_shape [%three, %two] : memref<?xi32> into memref<?x?xi32>
  %x = memref.dim %e, %c0 : memref<?x?xi32>
  vector.print %x : index
  return
}
func.func @main() {
  %two = arith.constant 2 : index
  %three = arith.constant 3 : index
  call @test(%two, %three) : (index, index) -> ()
  return
}
