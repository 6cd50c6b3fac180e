// RUN: cat %S/Inputs/counting-allocator.mlir %s \
// RUN: | mlir-opt -buffer-deallocation-pipeline -convert-bufferization-to-memref \
// RUN:     -convert-scf-to-cf -finalize-memref-to-llvm=use-generic-functions \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A null memref stays null through deallocation, and nothing is allocated for
// it. A buffer on the same path is still cloned or freed as it should be.

!buffer = memref<?xi64>

func.func private @make(%null: i1) -> !buffer {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : i64
  %result = scf.if %null -> !buffer {
    %0 = memref.null(%c3) : !buffer
    scf.yield %0 : !buffer
  } else {
    %0 = memref.alloc(%c3) : !buffer
    memref.store %c7, %0[%c0] : !buffer
    scf.yield %0 : !buffer
  }
  return %result : !buffer
}

func.func private @identity(%m: !buffer) -> !buffer {
  return %m : !buffer
}

func.func private @unranked_identity(%m: memref<*xi64>) -> memref<*xi64> {
  return %m : memref<*xi64>
}

func.func private @passed(%null: i1) -> !buffer {
  %0 = call @make(%null) : (i1) -> !buffer
  %1 = call @identity(%0) : (!buffer) -> !buffer
  return %1 : !buffer
}

func.func private @unranked(%null: i1) -> !buffer {
  %0 = call @make(%null) : (i1) -> !buffer
  %1 = memref.cast %0 : !buffer to memref<*xi64>
  %2 = call @unranked_identity(%1) : (memref<*xi64>) -> memref<*xi64>
  %3 = memref.cast %2 : memref<*xi64> to !buffer
  return %3 : !buffer
}

func.func private @selected(%null: i1) -> !buffer {
  %c3 = arith.constant 3 : index
  %false = arith.constant false
  %0 = memref.null(%c3) : !buffer
  %1 = call @make(%false) : (i1) -> !buffer
  %2 = arith.select %null, %0, %1 : !buffer
  return %2 : !buffer
}

// The loop goes back and forth between a buffer and null.
func.func private @carried(%null: i1) -> !buffer {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %true = arith.constant true
  %init = call @make(%null) : (i1) -> !buffer
  %result = scf.for %i = %c0 to %c4 step %c1 iter_args(%m = %init) -> !buffer {
    %was_null = memref.is_null %m : !buffer
    %was_buffer = arith.xori %was_null, %true : i1
    %next = func.call @make(%was_buffer) : (i1) -> !buffer
    scf.yield %next : !buffer
  }
  return %result : !buffer
}

// Prints the size, the first element or -1, and the number of live buffers.
func.func private @report(%m: !buffer) {
  %c0 = arith.constant 0 : index
  %size = memref.dim %m, %c0 : !buffer
  vector.print %size : index punctuation <comma>
  %is_null = memref.is_null %m : !buffer
  %value = scf.if %is_null -> i64 {
    %0 = arith.constant -1 : i64
    scf.yield %0 : i64
  } else {
    %0 = memref.load %m[%c0] : !buffer
    scf.yield %0 : i64
  }
  vector.print %value : i64 punctuation <comma>
  call @print_live() : () -> ()
  return
}

func.func private @run_make(%null: i1) {
  %0 = call @make(%null) : (i1) -> !buffer
  call @report(%0) : (!buffer) -> ()
  return
}

func.func private @run_passed(%null: i1) {
  %0 = call @passed(%null) : (i1) -> !buffer
  call @report(%0) : (!buffer) -> ()
  return
}

func.func private @run_unranked(%null: i1) {
  %0 = call @unranked(%null) : (i1) -> !buffer
  call @report(%0) : (!buffer) -> ()
  return
}

func.func private @run_selected(%null: i1) {
  %0 = call @selected(%null) : (i1) -> !buffer
  call @report(%0) : (!buffer) -> ()
  return
}

func.func private @run_carried(%null: i1) {
  %0 = call @carried(%null) : (i1) -> !buffer
  call @report(%0) : (!buffer) -> ()
  return
}

func.func @main() {
  %true = arith.constant true
  %false = arith.constant false
  // CHECK: 0
  call @print_live() : () -> ()

  // CHECK-NEXT: 3, -1, 0
  call @run_make(%true) : (i1) -> ()
  // CHECK-NEXT: 3, 7, 1
  call @run_make(%false) : (i1) -> ()

  // CHECK-NEXT: 3, -1, 0
  call @run_passed(%true) : (i1) -> ()
  // CHECK-NEXT: 3, 7, 1
  call @run_passed(%false) : (i1) -> ()

  // CHECK-NEXT: 3, -1, 0
  call @run_unranked(%true) : (i1) -> ()
  // CHECK-NEXT: 3, 7, 1
  call @run_unranked(%false) : (i1) -> ()

  // CHECK-NEXT: 3, -1, 0
  call @run_selected(%true) : (i1) -> ()
  // CHECK-NEXT: 3, 7, 1
  call @run_selected(%false) : (i1) -> ()

  // CHECK-NEXT: 3, -1, 0
  call @run_carried(%true) : (i1) -> ()
  // CHECK-NEXT: 3, 7, 1
  call @run_carried(%false) : (i1) -> ()

  // CHECK-NEXT: 0
  call @print_live() : () -> ()
  return
}
