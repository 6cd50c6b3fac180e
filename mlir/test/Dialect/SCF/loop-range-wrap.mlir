// RUN: mlir-opt %s -scf-for-loop-range-folding | FileCheck %s

// CHECK-LABEL: func @index_below_size
//   CHECK-NOT:   arith.maxsi
//       CHECK:   scf.for
//  CHECK-NEXT:     memref.store
func.func @index_below_size(%m: memref<?xf32>, %n: memref<?xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %size = memref.dim %n, %c0 : memref<?xf32>
  scf.for %i = %c0 to %size step %c1 {
    %j = arith.muli %i, %c4 : index
    memref.store %x, %m[%j] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @conditional_access
//       CHECK:   scf.for
//  CHECK-NEXT:     arith.muli
func.func @conditional_access(%m: memref<?xf32>, %n: index, %x: f32, %c: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c1 {
    %j = arith.muli %i, %c4 : index
    scf.if %c {
      memref.store %x, %m[%j] : memref<?xf32>
    }
  }
  return
}

func.func private @exit_if_done()

// CHECK-LABEL: func @may_exit
//       CHECK:   scf.for
//  CHECK-NEXT:     arith.muli
func.func @may_exit(%m: memref<?xf32>, %n: index, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c1 {
    %j = arith.muli %i, %c4 : index
    memref.store %x, %m[%j] : memref<?xf32>
    func.call @exit_if_done() : () -> ()
  }
  return
}

// CHECK-LABEL: func @extended_bound
//       CHECK:   scf.for
//  CHECK-NEXT:     vector.print
func.func @extended_bound(%narrow: i32) {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %c4 = arith.constant 4 : i64
  %n = arith.extsi %narrow : i32 to i64
  scf.for %i = %c0 to %n step %c1 : i64 {
    %j = arith.muli %i, %c4 : i64
    vector.print %j : i64
  }
  return
}
