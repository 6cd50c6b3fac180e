// RUN: mlir-opt %s -transform-interpreter -test-transform-dialect-erase-schedule \
// RUN: | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

memref.global "private" constant @start : memref<3x4xi32> = dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]>

// Prints the grid, and sets it to its first values again.
func.func @show(%m: memref<3x4xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %all = vector.transfer_read %m[%c0, %c0], %pad : memref<3x4xi32>, vector<3x4xi32>
  vector.print %all : vector<3x4xi32>
  %start = memref.get_global @start : memref<3x4xi32>
  memref.copy %start, %m : memref<3x4xi32> to memref<3x4xi32>
  return
}

func.func @upper_left(%m: memref<3x4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c2 step %c1 {
    scf.for %j = %c0 to %c3 step %c1 {
      %down = arith.addi %i, %c1 : index
      %right = arith.addi %j, %c1 : index
      %x = memref.load %m[%i, %j] : memref<3x4xi32>
      memref.store %x, %m[%down, %right] : memref<3x4xi32>
    }
  } {jam}
  return
}

func.func @upper_right(%m: memref<3x4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c2 step %c1 {
    scf.for %j = %c0 to %c3 step %c1 {
      %down = arith.addi %i, %c1 : index
      %right = arith.addi %j, %c1 : index
      %x = memref.load %m[%i, %right] : memref<3x4xi32>
      memref.store %x, %m[%down, %j] : memref<3x4xi32>
    }
  } {illegal}
  return
}

func.func @main() {
  %m = memref.alloca() : memref<3x4xi32>
  %start = memref.get_global @start : memref<3x4xi32>
  memref.copy %start, %m : memref<3x4xi32> to memref<3x4xi32>
  call @upper_left(%m) : (memref<3x4xi32>) -> ()
  // CHECK: ( ( 1, 2, 3, 4 ), ( 5, 1, 2, 3 ), ( 9, 5, 1, 2 ) )
  call @show(%m) : (memref<3x4xi32>) -> ()
  call @upper_right(%m) : (memref<3x4xi32>) -> ()
  // CHECK-NEXT: ( ( 1, 2, 3, 4 ), ( 2, 3, 4, 8 ), ( 3, 4, 8, 12 ) )
  call @show(%m) : (memref<3x4xi32>) -> ()
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %loops = transform.structured.match attributes {jam} in %root : (!transform.any_op) -> !transform.any_op
    transform.loop.unroll_and_jam %loops {factor = 2} : !transform.any_op
    transform.sequence %root : !transform.any_op failures(suppress) {
    ^bb0(%op: !transform.any_op):
      %illegal = transform.structured.match attributes {illegal} in %op : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll_and_jam %illegal {factor = 2} : !transform.any_op
    }
    transform.yield
  }
}
