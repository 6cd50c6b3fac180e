// RUN: mlir-opt %s -normalize-memrefs -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The source of a reinterpret_cast is normalized. The result keeps its size and
// sees the same memory.

!shifted = memref<3xi32, strided<[1], offset: 1>>
!tiled = memref<8xi32, affine_map<(i) -> (i floordiv 4, i mod 4)>>

func.func @main() {
  %c0 = arith.constant 0 : index
  %tiled = memref.alloc() : !tiled
  affine.for %i = 0 to 8 {
    %value = arith.index_cast %i : index to i32
    affine.store %value, %tiled[%i] : !tiled
  }
  %shifted = memref.reinterpret_cast %tiled to offset: [1], sizes: [3], strides: [1]
      : !tiled to !shifted
  %size = memref.dim %shifted, %c0 : !shifted
  // CHECK: 3
  vector.print %size : index
  %0 = affine.load %shifted[1] : !shifted
  // CHECK-NEXT: 2
  vector.print %0 : i32
  memref.dealloc %tiled : !tiled
  return
}
