// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

!buffer = memref<4xi32, #test.freeable>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %ten = arith.constant 10 : i32
  %numbers = arith.constant dense<[3, 2, 1, 0]> : vector<4xi32>
  %mask = arith.constant dense<[true, false, true, true]> : vector<4xi1>
  %first = memref.alloc() {alignment = 16} : !buffer
  %second = memref.alloc() : !buffer
  %aligned = memref.assume_alignment %first, 16 : !buffer
  %a, %b = memref.distinct_objects %aligned, %second : !buffer, !buffer

  vector.store %numbers, %a[%c0] : !buffer, vector<4xi32>
  %old = memref.atomic_rmw muli %ten, %a[%c0] : (i32, !buffer) -> i32
  %same = memref.generic_atomic_rmw %a[%c1] : !buffer {
  ^bb0(%x: i32):
    memref.atomic_yield %x : i32
  }
  memref.copy %a, %b : !buffer to !buffer

  // CHECK: ( 2, 1, 0, 10 )
  %tail = vector.transfer_read %b[%c1], %ten : !buffer, vector<4xi32>
  vector.print %tail : vector<4xi32>

  // No vector holds fat pointers, so the lanes are loaded one by one.
  // CHECK-NEXT: ( 0, 2, 2, 30 )
  %gathered = vector.gather %b[%c0][%numbers], %mask, %numbers
      : !buffer, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.print %gathered : vector<4xi32>

  memref.dealloc %a : !buffer
  memref.dealloc %b : !buffer
  return
}
