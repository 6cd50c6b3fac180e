// RUN: mlir-opt %s -generate-runtime-verification -lower-affine \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The bound of a strided view is its last element.

// CHECK: 13

memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>
func.func @main() {
  %c1 = arith.constant 1 : index
  %g = memref.get_global @data : memref<4xi32>
  %s = memref.subview %g[1] [2] [2] : memref<4xi32> to memref<2xi32, strided<[2], offset: 1>>
  %x = memref.load %s[%c1] : memref<2xi32, strided<[2], offset: 1>>
  vector.print %x : i32
  return
}
