// RUN: mlir-opt %s -expand-strided-metadata -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A dynamic size beside a size of 0 cannot be found by division.

// CHECK: 5

func.func @test(%zero: index, %n: index) {
  %c0 = arith.constant 0 : index
  %b = memref.alloc(%zero) : memref<?xi32>
  %e = memref.expand_shape %b [[0, 1]] output_shape [%n, 0] : memref<?xi32> into memref<?x0xi32>
  %x = memref.dim %e, %c0 : memref<?x0xi32>
  vector.print %x : index
  return
}
func.func @main() {
  %zero = arith.constant 0 : index
  %n = arith.constant 5 : index
  call @test(%zero, %n) : (index, index) -> ()
  return
}
