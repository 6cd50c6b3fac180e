// RUN: mlir-opt %s -expand-strided-metadata -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The collapsed stride is the innermost one, which need not be the least.

// CHECK: 12

memref.global "private" @data : memref<2x2xi32> = dense<[[10, 11], [12, 13]]>
func.func @test(%back: index) {
  %c1 = arith.constant 1 : index
  %g = memref.get_global @data : memref<2x2xi32>
  %s = memref.subview %g[1, 1] [2, 2] [%back, %back] : memref<2x2xi32> to memref<2x2xi32, strided<[?, ?], offset: 3>>
  %f = memref.collapse_shape %s [[0, 1]] : memref<2x2xi32, strided<[?, ?], offset: 3>> into memref<4xi32, strided<[?], offset: 3>>
  %x = memref.load %f[%c1] : memref<4xi32, strided<[?], offset: 3>>
  vector.print %x : i32
  return
}
func.func @main() {
  %back = arith.constant -1 : index
  call @test(%back) : (index) -> ()
  return
}
