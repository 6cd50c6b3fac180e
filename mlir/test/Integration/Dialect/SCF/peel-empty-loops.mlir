// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -scf-for-loop-peeling | %{run}
// RUN: mlir-opt %s -scf-for-loop-peeling=peel-front | %{run}

// No iteration is peeled off a loop that has none.

func.func @dynamic(%m: memref<8xi32>, %lb: index, %ub: index) {
  %seven = arith.constant 7 : i32
  %c3 = arith.constant 3 : index
  scf.for %i = %lb to %ub step %c3 {
    memref.store %seven, %m[%i] : memref<8xi32>
  }
  return
}

func.func @crossed_constants(%m: memref<8xi32>) {
  %seven = arith.constant 7 : i32
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  scf.for %i = %c5 to %c4 step %c3 {
    memref.store %seven, %m[%i] : memref<8xi32>
  }
  return
}

func.func @count(%m: memref<8xi32>, %lb: index, %ub: index) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %one = arith.constant 1 : i32
  %count = scf.for %i = %lb to %ub step %c3 iter_args(%partial = %one) -> i32 {
    %next = arith.addi %partial, %one : i32
    scf.yield %next : i32
  }
  memref.store %count, %m[%c0] : memref<8xi32>
  return
}

memref.global "private" @data : memref<8xi32> = dense<[10, 11, 12, 13, 14, 15, 16, 17]>

// Prints @data, and restores it.
func.func @show() {
  %c0 = arith.constant 0 : index
  %start = arith.constant dense<[10, 11, 12, 13, 14, 15, 16, 17]> : vector<8xi32>
  %m = memref.get_global @data : memref<8xi32>
  %0 = vector.load %m[%c0] : memref<8xi32>, vector<8xi32>
  vector.print %0 : vector<8xi32>
  vector.store %start, %m[%c0] : memref<8xi32>, vector<8xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %c7 = arith.constant 7 : index
  %m = memref.get_global @data : memref<8xi32>
  call @dynamic(%m, %c2, %c2) : (memref<8xi32>, index, index) -> ()
  // CHECK: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @dynamic(%m, %c5, %c4) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @dynamic(%m, %c0, %c7) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 7, 11, 12, 7, 14, 15, 7, 17 )
  call @show() : () -> ()
  call @crossed_constants(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @count(%m, %c5, %c4) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 1, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @count(%m, %c0, %c7) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 4, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  return
}
