// RUN: mlir-opt %s -expand-strided-metadata -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The strides that say which dimension is dropped include the steps.

// CHECK: 12

memref.global "private" @data : memref<2x2xi32> = dense<[[10, 11], [12, 13]]>
func.func @main() {
  %c0 = arith.constant 0 : index
  %g = memref.get_global @data : memref<2x2xi32>
  %s = memref.subview %g[1, 0] [1, 1] [1, 3] : memref<2x2xi32> to memref<1xi32, strided<[3], offset: 2>>
  %x = memref.load %s[%c0] : memref<1xi32, strided<[3], offset: 2>>
  vector.print %x : i32
  return
}
