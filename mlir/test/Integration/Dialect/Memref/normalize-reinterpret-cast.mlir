// RUN: mlir-opt %s -normalize-memrefs -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

!shifted = memref<3xi32, strided<[1], offset: 1>>
!matrix = memref<2x2xi32, strided<[2, 1]>>
!tiled = memref<8xi32, affine_map<(i) -> (i floordiv 4, i mod 4)>>

memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>

func.func @print_second(%m: !shifted) {
  %0 = affine.load %m[1] : !shifted
  vector.print %0 : i32
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %data = memref.get_global @data : memref<4xi32>

  %shifted = memref.reinterpret_cast %data to offset: [1], sizes: [3], strides: [1]
      : memref<4xi32> to !shifted
  %0 = affine.load %shifted[0] : !shifted
  // CHECK: 11
  vector.print %0 : i32
  %1 = memref.load %shifted[%c1] : !shifted
  // CHECK-NEXT: 12
  vector.print %1 : i32
  %size = memref.dim %shifted, %c0 : !shifted
  // CHECK-NEXT: 3
  vector.print %size : index
  // CHECK-NEXT: 12
  call @print_second(%shifted) : (!shifted) -> ()

  %matrix = memref.reinterpret_cast %data to offset: [0], sizes: [2, 2], strides: [2, 1]
      : memref<4xi32> to !matrix
  %2 = affine.load %matrix[%c1, %c1] : !matrix
  // CHECK-NEXT: 13
  vector.print %2 : i32

  // This buffer does not lower unless it is normalized.
  %tiled = memref.alloc() : !tiled
  affine.for %i = 0 to 8 {
    %value = arith.index_cast %i : index to i32
    affine.store %value, %tiled[%i] : !tiled
  }
  %3 = affine.load %tiled[6] : !tiled
  // CHECK-NEXT: 6
  vector.print %3 : i32

  %of_tiled = memref.reinterpret_cast %tiled to offset: [1], sizes: [3], strides: [1]
      : !tiled to !shifted
  // CHECK-NEXT: 2
  call @print_second(%of_tiled) : (!shifted) -> ()
  memref.dealloc %tiled : !tiled
  return
}
