// RUN: cat %S/Inputs/counting-allocator.mlir %s \
// RUN: | mlir-opt -buffer-deallocation-pipeline -convert-bufferization-to-memref \
// RUN:     -convert-scf-to-cf -finalize-memref-to-llvm=use-generic-functions \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Each function returns a view whose aligned pointer is not that of its
// allocation. The caller must get the right value, with exactly one buffer left
// alive, and must free that one.

memref.global "private" @first : memref<16xi8> = dense<1>
memref.global "private" @second : memref<16xi8> = dense<2>

func.func private @through_select(%cond: i1) -> memref<i64> {
  %c8 = arith.constant 8 : index
  %c7 = arith.constant 7 : i64
  %a = memref.alloc() : memref<64xi8>
  %b = memref.alloc() : memref<64xi8>
  %view_a = memref.view %a[%c8][] : memref<64xi8> to memref<i64>
  %view_b = memref.view %b[%c8][] : memref<64xi8> to memref<i64>
  %result = arith.select %cond, %view_a, %view_b : memref<i64>
  memref.store %c7, %result[] : memref<i64>
  return %result : memref<i64>
}

func.func private @through_loop(%cond: i1) -> memref<i64> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %trips = arith.select %cond, %c3, %c0 : index
  %init = call @through_select(%cond) : (i1) -> memref<i64>
  %result = scf.for %i = %c0 to %trips step %c1
      iter_args(%previous = %init) -> memref<i64> {
    %buffer = memref.alloc() {alignment = 64} : memref<64xi8>
    %shift = arith.muli %i, %c8 : index
    %next = memref.view %buffer[%shift][] : memref<64xi8> to memref<i64>
    %value = memref.load %previous[] : memref<i64>
    %doubled = arith.addi %value, %value : i64
    memref.store %doubled, %next[] : memref<i64>
    %keep = arith.cmpi eq, %i, %c1 : index
    %chosen = arith.select %keep, %previous, %next : memref<i64>
    scf.yield %chosen : memref<i64>
  }
  return %result : memref<i64>
}

func.func private @two_views() -> (memref<i64>, memref<i64>) {
  %c8 = arith.constant 8 : index
  %c16 = arith.constant 16 : index
  %buffer = memref.alloc() : memref<64xi8>
  %low = memref.view %buffer[%c8][] : memref<64xi8> to memref<i64>
  %high = memref.view %buffer[%c16][] : memref<64xi8> to memref<i64>
  return %low, %high : memref<i64>, memref<i64>
}

func.func private @through_call(%cond: i1) -> memref<i64> {
  %c9 = arith.constant 9 : i64
  %low, %high = call @two_views() : () -> (memref<i64>, memref<i64>)
  %result = arith.select %cond, %low, %high : memref<i64>
  memref.store %c9, %result[] : memref<i64>
  return %result : memref<i64>
}

func.func private @through_memory_space(%cond: i1) -> memref<i64> {
  %c8 = arith.constant 8 : index
  %c5 = arith.constant 5 : i64
  %a = memref.alloc() : memref<64xi8, 1>
  %b = memref.alloc() : memref<64xi8>
  %cast = memref.memory_space_cast %a : memref<64xi8, 1> to memref<64xi8>
  %view_a = memref.view %cast[%c8][] : memref<64xi8> to memref<i64>
  %view_b = memref.view %b[%c8][] : memref<64xi8> to memref<i64>
  %result = arith.select %cond, %view_a, %view_b : memref<i64>
  memref.store %c5, %result[] : memref<i64>
  return %result : memref<i64>
}

// The globals have the same allocated pointer, and neither may be freed.
func.func private @beside_globals(%cond: i1) -> memref<i64> {
  %c8 = arith.constant 8 : index
  %first = memref.get_global @first : memref<16xi8>
  %second = memref.get_global @second : memref<16xi8>
  %heap = memref.alloc() : memref<16xi8>
  memref.copy %first, %heap : memref<16xi8> to memref<16xi8>
  %chosen = arith.select %cond, %heap, %second : memref<16xi8>
  %result = memref.view %chosen[%c8][] : memref<16xi8> to memref<i64>
  return %result : memref<i64>
}

func.func private @report(%buffer: memref<i64>) {
  %value = memref.load %buffer[] : memref<i64>
  vector.print %value : i64
  call @print_live() : () -> ()
  return
}

func.func private @run_through_select(%cond: i1) {
  %0 = call @through_select(%cond) : (i1) -> memref<i64>
  call @report(%0) : (memref<i64>) -> ()
  return
}

func.func private @run_through_loop(%cond: i1) {
  %0 = call @through_loop(%cond) : (i1) -> memref<i64>
  call @report(%0) : (memref<i64>) -> ()
  return
}

func.func private @run_through_call(%cond: i1) {
  %0 = call @through_call(%cond) : (i1) -> memref<i64>
  call @report(%0) : (memref<i64>) -> ()
  return
}

func.func private @run_through_memory_space(%cond: i1) {
  %0 = call @through_memory_space(%cond) : (i1) -> memref<i64>
  call @report(%0) : (memref<i64>) -> ()
  return
}

func.func private @run_beside_globals(%cond: i1) {
  %0 = call @beside_globals(%cond) : (i1) -> memref<i64>
  call @report(%0) : (memref<i64>) -> ()
  return
}

func.func @main() {
  %true = arith.constant true
  %false = arith.constant false
  // CHECK: 0
  call @print_live() : () -> ()

  // CHECK-NEXT: 7
  // CHECK-NEXT: 1
  call @run_through_select(%true) : (i1) -> ()
  // CHECK-NEXT: 7
  // CHECK-NEXT: 1
  call @run_through_select(%false) : (i1) -> ()

  // CHECK-NEXT: 28
  // CHECK-NEXT: 1
  call @run_through_loop(%true) : (i1) -> ()
  // CHECK-NEXT: 7
  // CHECK-NEXT: 1
  call @run_through_loop(%false) : (i1) -> ()

  // CHECK-NEXT: 9
  // CHECK-NEXT: 1
  call @run_through_call(%true) : (i1) -> ()
  // CHECK-NEXT: 9
  // CHECK-NEXT: 1
  call @run_through_call(%false) : (i1) -> ()

  // CHECK-NEXT: 5
  // CHECK-NEXT: 1
  call @run_through_memory_space(%true) : (i1) -> ()
  // CHECK-NEXT: 5
  // CHECK-NEXT: 1
  call @run_through_memory_space(%false) : (i1) -> ()

  // CHECK-NEXT: 72340172838076673
  // CHECK-NEXT: 1
  call @run_beside_globals(%true) : (i1) -> ()
  // CHECK-NEXT: 144680345676153346
  // CHECK-NEXT: 1
  call @run_beside_globals(%false) : (i1) -> ()

  // CHECK-NEXT: 0
  call @print_live() : () -> ()
  return
}
