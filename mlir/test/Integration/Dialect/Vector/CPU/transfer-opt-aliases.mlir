// RUN: mlir-opt %s -test-vector-transferop-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A read sees the last write to its elements, by whatever name they are
// written.

// CHECK: ( 9, 9 )
// CHECK-NEXT: ( 9, 9 )
// CHECK-NEXT: ( 9, 1 )

!m = memref<2x2xi32>
!row = memref<2xi32, strided<[1]>>
!column = memref<2xi32, strided<[2]>>

func.func @arguments(%a: !m, %b: !m) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 0 : i32
  %old = arith.constant dense<1> : vector<2xi32>
  %new = arith.constant dense<9> : vector<2xi32>
  vector.transfer_write %old, %a[%c0, %c0] {in_bounds = [true]} : vector<2xi32>, !m
  vector.transfer_write %new, %b[%c0, %c0] {in_bounds = [true]} : vector<2xi32>, !m
  %r = vector.transfer_read %a[%c0, %c0], %pad {in_bounds = [true]} : !m, vector<2xi32>
  vector.print %r : vector<2xi32>
  return
}

func.func @select(%other: !m, %yes: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 0 : i32
  %old = arith.constant dense<1> : vector<2xi32>
  %new = arith.constant dense<9> : vector<2xi32>
  %a = memref.alloca() : !m
  %b = arith.select %yes, %a, %other : !m
  vector.transfer_write %old, %a[%c0, %c0] {in_bounds = [true]} : vector<2xi32>, !m
  vector.transfer_write %new, %b[%c0, %c0] {in_bounds = [true]} : vector<2xi32>, !m
  %r = vector.transfer_read %a[%c0, %c0], %pad {in_bounds = [true]} : !m, vector<2xi32>
  vector.print %r : vector<2xi32>
  return
}

func.func @row_and_column(%a: !m) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 0 : i32
  %old = arith.constant dense<1> : vector<2xi32>
  %new = arith.constant dense<9> : vector<2xi32>
  %row = memref.subview %a[0, 0] [1, 2] [1, 1] : !m to !row
  %column = memref.subview %a[0, 0] [2, 1] [1, 1] : !m to !column
  vector.transfer_write %old, %column[%c0] {in_bounds = [true]} : vector<2xi32>, !column
  vector.transfer_write %new, %row[%c0] {in_bounds = [true]} : vector<2xi32>, !row
  %r = vector.transfer_read %column[%c0], %pad {in_bounds = [true]} : !column, vector<2xi32>
  vector.print %r : vector<2xi32>
  return
}

func.func @main() {
  %yes = arith.constant true
  %m = memref.alloca() : !m
  call @arguments(%m, %m) : (!m, !m) -> ()
  call @select(%m, %yes) : (!m, i1) -> ()
  call @row_and_column(%m) : (!m) -> ()
  return
}
