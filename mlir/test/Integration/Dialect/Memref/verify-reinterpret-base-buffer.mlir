// RUN: mlir-opt %s -generate-runtime-verification -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A reinterpret_cast of a base buffer is checked against the whole buffer.

// CHECK: 11

memref.global "private" @data : memref<2xi32> = dense<[10, 11]>
func.func @main() {
  %c1 = arith.constant 1 : index
  %g = memref.get_global @data : memref<2xi32>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %g : memref<2xi32> -> memref<i32>, index, index, index
  %r = memref.reinterpret_cast %base to offset: [0], sizes: [2], strides: [1] : memref<i32> to memref<2xi32>
  %x = memref.load %r[%c1] : memref<2xi32>
  vector.print %x : i32
  return
}
