// RUN: mlir-opt %s -normalize-memrefs -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The access directly follows the op that defines its memref.

// CHECK: 13

memref.global "private" @data : memref<2x2xi32> = dense<[[10, 11], [12, 13]]>

func.func @main() {
  %g = memref.get_global @data : memref<2x2xi32>
  %r = memref.cast %g : memref<2x2xi32> to memref<2x2xi32, strided<[2, 1]>>
  %x = affine.load %r[1, 1] : memref<2x2xi32, strided<[2, 1]>>
  vector.print %x : i32
  return
}
