// RUN: mlir-opt %s -normalize-memrefs -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// memref.dim gives the sizes that the program declared, not those of the
// normalized buffer.

!swapped = memref<2x3xi32, affine_map<(i, j) -> (j, i)>>
!tiled = memref<?x?xi32, affine_map<(i, j) -> (j floordiv 4, i, j mod 4)>>

func.func @print_rows(%m: !tiled) {
  %c0 = arith.constant 0 : index
  %rows = memref.dim %m, %c0 : !tiled
  vector.print %rows : index
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %c9 = arith.constant 9 : index

  %swapped = memref.alloc() : !swapped
  %0 = memref.dim %swapped, %c0 : !swapped
  // CHECK: 2
  vector.print %0 : index

  %tiled = memref.alloc(%c5, %c9) : !tiled
  %1 = memref.dim %tiled, %c1 : !tiled
  // CHECK-NEXT: 9
  vector.print %1 : index
  // CHECK-NEXT: 5
  call @print_rows(%tiled) : (!tiled) -> ()

  %stack = memref.alloca(%c9, %c5) : !tiled
  %2 = memref.dim %stack, %c1 : !tiled
  // CHECK-NEXT: 5
  vector.print %2 : index

  memref.dealloc %swapped : !swapped
  memref.dealloc %tiled : !tiled
  return
}
