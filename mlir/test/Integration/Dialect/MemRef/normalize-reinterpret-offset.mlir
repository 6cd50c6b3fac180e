// RUN: mlir-opt %s -lower-affine -normalize-memrefs -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A reinterpret_cast keeps its offset, also for a memref.load.

// CHECK: 2

func.func @main() {
  %a = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    %x = arith.index_cast %i : index to i32
    affine.store %x, %a[%i] : memref<4xi32>
  }
  %r = memref.reinterpret_cast %a to offset: [1], sizes: [4], strides: [1] : memref<4xi32> to memref<4xi32, strided<[1], offset: 1>>
  %v = affine.load %r[1] : memref<4xi32, strided<[1], offset: 1>>
  vector.print %v : i32
  return
}
