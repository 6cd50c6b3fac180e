// RUN: mlir-opt %s -memref-expand -expand-strided-metadata -finalize-memref-to-llvm \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The shape may be a strided view, of static length, for an unranked result.

// CHECK: 3

memref.global "private" @sizes : memref<4xi16> = dense<[7, 2, 7, 3]>
func.func @main() {
  %c1 = arith.constant 1 : index
  %all = memref.get_global @sizes : memref<4xi16>
  %shape = memref.subview %all[1] [2] [2] : memref<4xi16> to memref<2xi16, strided<[2], offset: 1>>
  %m = memref.alloca() : memref<6xi32>
  %r = memref.reshape %m(%shape) : (memref<6xi32>, memref<2xi16, strided<[2], offset: 1>>) -> memref<*xi32>
  %x = memref.dim %r, %c1 : memref<*xi32>
  vector.print %x : index
  return
}
