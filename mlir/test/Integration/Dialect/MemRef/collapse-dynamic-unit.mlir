// RUN: mlir-opt %s -expand-strided-metadata -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A dynamic size that is 1 does not give the collapsed stride.

// CHECK: 12

memref.global "private" @data : memref<2x2xi32> = dense<[[10, 11], [12, 13]]>
func.func @test(%one: index) {
  %c1 = arith.constant 1 : index
  %g = memref.get_global @data : memref<2x2xi32>
  %s = memref.subview %g[0, 0] [2, %one] [1, 1] : memref<2x2xi32> to memref<2x?xi32, strided<[2, 1]>>
  %f = memref.collapse_shape %s [[0, 1]] : memref<2x?xi32, strided<[2, 1]>> into memref<?xi32, strided<[?]>>
  %x = memref.load %f[%c1] : memref<?xi32, strided<[?]>>
  vector.print %x : i32
  return
}
func.func @main() {
  %one = arith.constant 1 : index
  call @test(%one) : (index) -> ()
  return
}
