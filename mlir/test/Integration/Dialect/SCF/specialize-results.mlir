// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -scf-for-loop-specialization -scf-parallel-loop-specialization | %{run}

func.func @sums(%m: memref<8xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %ub = affine.min affine_map<()[s] -> (4, s)>()[%n]
  %sum = scf.for %i = %c0 to %ub step %c1 iter_args(%partial = %zero) -> i32 {
    %0 = memref.load %m[%i] : memref<8xi32>
    %1 = arith.addi %partial, %0 : i32
    scf.yield %1 : i32
  }
  %twice = scf.parallel (%i) = (%c0) to (%ub) step (%c1) init (%sum) -> i32 {
    %0 = memref.load %m[%i] : memref<8xi32>
    scf.reduce(%0 : i32) {
    ^bb0(%lhs: i32, %rhs: i32):
      %1 = arith.addi %lhs, %rhs : i32
      scf.reduce.return %1 : i32
    }
  }
  memref.store %twice, %m[%c0] : memref<8xi32>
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
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %m = memref.get_global @data : memref<8xi32>
  call @sums(%m, %c2) : (memref<8xi32>, index) -> ()
  // CHECK: ( 42, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @sums(%m, %c9) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 92, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  return
}
