// RUN: mlir-opt %s -ptr-calling-convention -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Views, a null and a buffer to be freed pass through direct and indirect calls.

!row = memref<?xi32, strided<[?], offset: ?>>

func.func private @last(%m: !row) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %null = memref.is_null %m : !row
  %result = scf.if %null -> i32 {
    %none = arith.constant -1 : i32
    scf.yield %none : i32
  } else {
    %n = memref.dim %m, %c0 : !row
    %i = arith.subi %n, %c1 : index
    %x = memref.load %m[%i] : !row
    scf.yield %x : i32
  }
  return %result : i32
}

func.func private @make(%n: index) -> memref<?xi32> {
  %c8 = arith.constant 8 : index
  %pool = memref.alloc() {alignment = 4096} : memref<64xi8>
  %m = memref.view %pool[%c8][%n] : memref<64xi8> to memref<?xi32>
  affine.for %i = 0 to %n {
    %x = arith.index_cast %i : index to i32
    affine.store %x, %m[%i] : memref<?xi32>
  }
  return %m : memref<?xi32>
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c9 = arith.constant 9 : index
  %m = call @make(%c9) : (index) -> memref<?xi32>
  %part = memref.subview %m[%c2] [%c3] [%c2] : memref<?xi32> to !row
  %0 = call @last(%part) : (!row) -> i32
  // CHECK: 6
  vector.print %0 : i32

  %f = func.constant @last : (!row) -> i32
  %empty = memref.null : memref<0xi32>
  %null = memref.cast %empty : memref<0xi32> to !row
  %1 = func.call_indirect %f(%null) : (!row) -> i32
  // CHECK-NEXT: -1
  vector.print %1 : i32
  memref.dealloc %m : memref<?xi32>
  return
}
