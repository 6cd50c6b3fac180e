// RUN: mlir-opt %s -normalize-memrefs -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -lower-affine -normalize-memrefs -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// memref.load and memref.store reach the same elements as the affine accesses.

!swapped = memref<2x2xi32, affine_map<(i, j) -> (j, i)>>
!tiled = memref<8xi32, affine_map<(i) -> (i floordiv 4, i mod 4)>>
!rotated = memref<4xi32, affine_map<(i)[s] -> ((i + s) mod 4)>>

func.func @fill(%m: !tiled) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %value = arith.index_cast %i : index to i32
    memref.store %value, %m[%i] : !tiled
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32

  %swapped = memref.alloc() : !swapped
  affine.store %one, %swapped[0, 1] : !swapped
  affine.store %two, %swapped[1, 0] : !swapped
  %0 = memref.load %swapped[%c0, %c1] : !swapped
  // CHECK: 1
  vector.print %0 : i32

  %tiled = memref.alloc() : !tiled
  call @fill(%tiled) : (!tiled) -> ()
  %1 = affine.load %tiled[6] : !tiled
  // CHECK-NEXT: 6
  vector.print %1 : i32

  %rotated = memref.alloc()[%c3] : !rotated
  affine.store %one, %rotated[1] : !rotated
  memref.store %two, %rotated[%c1] : !rotated
  %2 = affine.load %rotated[1] : !rotated
  // CHECK-NEXT: 2
  vector.print %2 : i32

  memref.dealloc %swapped : !swapped
  memref.dealloc %tiled : !tiled
  memref.dealloc %rotated : !rotated
  return
}
