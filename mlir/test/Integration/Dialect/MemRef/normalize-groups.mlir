// RUN: mlir-opt %s -normalize-memrefs -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

#swap = affine_map<(i, j) -> (j, i)>
!swapped = memref<2x3xi32, #swap>
!shifted = memref<2xi32, strided<[1], offset: 1>>

memref.global "private" @vector : memref<4xi32> = dense<[10, 11, 12, 13]>

// The first argument cannot be normalized. The second has to be, or it would
// not lower.
func.func @print_both(%view: !shifted, %swapped: !swapped) {
  %0 = affine.load %view[1] : !shifted
  vector.print %0 : i32
  %1 = affine.load %swapped[1, 2] : !swapped
  vector.print %1 : i32
  return
}

func.func @make_swapped() -> !swapped {
  %c7 = arith.constant 7 : i32
  %0 = memref.alloc() : !swapped
  affine.store %c7, %0[1, 2] : !swapped
  return %0 : !swapped
}

func.func @main() {
  %vector = memref.get_global @vector : memref<4xi32>
  %view = memref.subview %vector[1] [2] [1] : memref<4xi32> to !shifted
  %swapped = call @make_swapped() : () -> !swapped
  // CHECK: 12
  // CHECK-NEXT: 7
  call @print_both(%view, %swapped) : (!shifted, !swapped) -> ()
  memref.dealloc %swapped : !swapped

  %0 = arith.constant 23 : i32
  %space = memref.alloc() : memref<2x3xi32, #swap, 1>
  affine.store %0, %space[0, 2] : memref<2x3xi32, #swap, 1>
  %generic = memref.memory_space_cast %space : memref<2x3xi32, #swap, 1> to !swapped
  %1 = affine.load %generic[0, 2] : !swapped
  // CHECK-NEXT: 23
  vector.print %1 : i32
  memref.dealloc %generic : !swapped
  return
}
