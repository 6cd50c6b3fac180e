// RUN: mlir-opt %s -ptr-calling-convention -expand-realloc \
// RUN:     -convert-ptr-to-llvm -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -ptr-calling-convention -canonicalize -expand-realloc \
// RUN:     -convert-ptr-to-llvm -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -ptr-calling-convention -inline -expand-realloc \
// RUN:     -convert-ptr-to-llvm -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// An over-aligned buffer is freed on the other side of a call, whichever way it
// gets there and whatever pass runs in between.

!buffer = memref<?xi32>

func.func @print_and_free(%m: !buffer) {
  %c0 = arith.constant 0 : index
  %x = memref.load %m[%c0] : !buffer
  vector.print %x : i32
  memref.dealloc %m : !buffer
  return
}

// Canonicalization replaces this allocation by one of a static type.
func.func @make(%x: i32) -> !buffer {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %m = memref.alloc(%c8) {alignment = 4096} : !buffer
  memref.store %x, %m[%c0] : !buffer
  return %m : !buffer
}

func.func @grow(%m: !buffer) -> !buffer {
  %c64 = arith.constant 64 : index
  %grown = memref.realloc %m(%c64) {alignment = 4096} : !buffer to !buffer
  return %grown : !buffer
}

func.func private @identity(%m: !buffer) -> !buffer {
  return %m : !buffer
}

func.func private @make_indirectly(%x: i32) -> !buffer {
  %m = call @make(%x) : (i32) -> !buffer
  %f = constant @identity : (!buffer) -> !buffer
  %same = call_indirect %f(%m) : (!buffer) -> !buffer
  return %same : !buffer
}

// Only the allocated pointer that an internal function passes can free a view.
func.func private @reduce(%m: memref<1xi32>, %n: index) -> memref<1xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %other = memref.alloca() : memref<1xi32>
  %last = scf.parallel (%i) = (%c0) to (%n) step (%c1) init(%other) -> memref<1xi32> {
    scf.reduce(%m : memref<1xi32>) {
    ^bb0(%a: memref<1xi32>, %b: memref<1xi32>):
      scf.reduce.return %b : memref<1xi32>
    }
  }
  return %last : memref<1xi32>
}

func.func @main() {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index

  // CHECK: 1
  %a = call @make(%one) : (i32) -> !buffer
  %grown = call @grow(%a) : (!buffer) -> !buffer
  call @print_and_free(%grown) : (!buffer) -> ()

  // CHECK-NEXT: 2
  %b = call @make_indirectly(%two) : (i32) -> !buffer
  call @print_and_free(%b) : (!buffer) -> ()

  // CHECK-NEXT: 3
  %pool = memref.alloc() {alignment = 4096} : memref<8xi8>
  %view = memref.view %pool[%c4][] : memref<8xi8> to memref<1xi32>
  memref.store %three, %view[%c0] : memref<1xi32>
  %c = call @reduce(%view, %c4) : (memref<1xi32>, index) -> memref<1xi32>
  %x = memref.load %c[%c0] : memref<1xi32>
  vector.print %x : i32
  %base, %offset, %size, %stride = memref.extract_strided_metadata %c
      : memref<1xi32> -> memref<i32>, index, index, index
  memref.dealloc %base : memref<i32>
  return
}
