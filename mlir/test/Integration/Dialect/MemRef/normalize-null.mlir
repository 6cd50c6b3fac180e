// RUN: mlir-opt %s -normalize-memrefs -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// These memrefs do not lower unless they are normalized, the null ones too.

#tile = affine_map<(i) -> (i floordiv 4, i mod 4)>
!tiled = memref<?xi32, #tile>

func.func @print_or_minus_one(%m: !tiled) {
  %is_null = memref.is_null %m : !tiled
  %value = scf.if %is_null -> i32 {
    %0 = arith.constant -1 : i32
    scf.yield %0 : i32
  } else {
    %0 = affine.load %m[5] : !tiled
    scf.yield %0 : i32
  }
  vector.print %value : i32
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c6 = arith.constant 6 : index
  %c7 = arith.constant 7 : i32

  %buffer = memref.alloc(%c6) : !tiled
  affine.store %c7, %buffer[5] : !tiled
  // CHECK: 7
  call @print_or_minus_one(%buffer) : (!tiled) -> ()
  memref.dealloc %buffer : !tiled

  %null = memref.null(%c6) : !tiled
  // CHECK-NEXT: -1
  call @print_or_minus_one(%null) : (!tiled) -> ()
  %size = memref.dim %null, %c0 : !tiled
  // CHECK-NEXT: 6
  vector.print %size : index

  %static = memref.null : memref<8xi32, #tile>
  %cast = memref.cast %static : memref<8xi32, #tile> to !tiled
  // CHECK-NEXT: -1
  call @print_or_minus_one(%cast) : (!tiled) -> ()
  return
}
