// RUN: mlir-opt %s -normalize-memrefs -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The tiled buffer does not lower unless it is normalized, cast or no cast.

// CHECK: 2
// CHECK-NEXT: 6

func.func @main() {
  %a = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    %x = arith.index_cast %i : index to i32
    affine.store %x, %a[%i] : memref<4xi32>
  }
  %r = memref.reinterpret_cast %a to offset: [1], sizes: [3], strides: [1] : memref<4xi32> to memref<3xi32, strided<[1], offset: 1>>
  %v = affine.load %r[1] : memref<3xi32, strided<[1], offset: 1>>
  vector.print %v : i32
  %t = memref.alloc() : memref<8xi32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>
  affine.for %i = 0 to 8 {
    %x = arith.index_cast %i : index to i32
    affine.store %x, %t[%i] : memref<8xi32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>
  }
  %w = affine.load %t[6] : memref<8xi32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>
  vector.print %w : i32
  return
}
