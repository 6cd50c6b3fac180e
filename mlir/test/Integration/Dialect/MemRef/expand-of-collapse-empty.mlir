// RUN: mlir-opt %s -canonicalize -resolve-ranked-shaped-type-result-dims \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// With a size of 0, the number of elements says nothing about the other sizes.

// CHECK: 5

func.func @test(%two: index, %five: index) {
  %c0 = arith.constant 0 : index
  %b = memref.alloca(%two) : memref<?x0xi32>
  %f = memref.collapse_shape %b [[0, 1]] : memref<?x0xi32> into memref<?xi32>
  %e = memref.expand_shape %f [[0, 1]] output_shape [%five, 0] : memref<?xi32> into memref<?x0xi32>
  %x = memref.dim %e, %c0 : memref<?x0xi32>
  vector.print %x : index
  return
}
func.func @main() {
  %two = arith.constant 2 : index
  %five = arith.constant 5 : index
  call @test(%two, %five) : (index, index) -> ()
  return
}
