// RUN: mlir-opt %s -normalize-memrefs -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A reinterpret_cast keeps its rank.

// CHECK: 13

memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>

func.func @main() {
  %g = memref.get_global @data : memref<4xi32>
  %r = memref.reinterpret_cast %g to offset: [0], sizes: [2, 2], strides: [2, 1] : memref<4xi32> to memref<2x2xi32, strided<[2, 1]>>
  %one = arith.constant 1 : index
  %x = affine.load %r[%one, %one] : memref<2x2xi32, strided<[2, 1]>>
  vector.print %x : i32
  return
}
