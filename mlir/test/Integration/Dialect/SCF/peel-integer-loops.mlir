// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -scf-for-loop-peeling | %{run}
// RUN: mlir-opt %s -scf-for-loop-peeling=peel-front | %{run}

func.func @narrow(%m: memref<8xi32>, %n: index) {
  %seven = arith.constant 7 : i32
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %ub = arith.index_cast %n : index to i32
  scf.for %i = %c1 to %ub step %c3 : i32 {
    %k = arith.index_cast %i : i32 to index
    memref.store %seven, %m[%k] : memref<8xi32>
  }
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
  %c8 = arith.constant 8 : index
  %m = memref.get_global @data : memref<8xi32>
  call @narrow(%m, %c0) : (memref<8xi32>, index) -> ()
  // CHECK: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @narrow(%m, %c8) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 10, 7, 12, 13, 7, 15, 16, 7 )
  call @show() : () -> ()
  return
}
