// RUN: mlir-opt %s -canonicalize -resolve-ranked-shaped-type-result-dims \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A collapse of an expand keeps the sizes that only output_shape gives.

// CHECK: 2

func.func @test(%twelve: index, %two: index, %three: index) {
  %c0 = arith.constant 0 : index
  %b = memref.alloc(%twelve) : memref<?xi32>
  %e = memref.expand_shape %b [[0, 1, 2]] output_shape [%two, %three, 2] : memref<?xi32> into memref<?x?x2xi32>
  %f = memref.collapse_shape %e [[0], [1, 2]] : memref<?x?x2xi32> into memref<?x?xi32>
  %x = memref.dim %f, %c0 : memref<?x?xi32>
  vector.print %x : index
  return
}
func.func @main() {
  %twelve = arith.constant 12 : index
  %two = arith.constant 2 : index
  %three = arith.constant 3 : index
  call @test(%twelve, %two, %three) : (index, index, index) -> ()
  return
}
