// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -scf-parallel-loop-tiling="parallel-loop-tile-sizes=2 no-min-max-bounds" | %{run}

func.func @step(%m: memref<8xi32>) {
  %seven = arith.constant 7 : i32
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  scf.parallel (%i) = (%c0) to (%c7) step (%c3) {
    memref.store %seven, %m[%i] : memref<8xi32>
  }
  return
}

func.func @negative_indices(%m: memref<8xi32>, %lb: index, %ub: index) {
  %seven = arith.constant 7 : i32
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%lb) to (%ub) step (%c1) {
    %k = arith.addi %i, %c4 : index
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
  %c-3 = arith.constant -3 : index
  %c2 = arith.constant 2 : index
  %m = memref.get_global @data : memref<8xi32>
  call @step(%m) : (memref<8xi32>) -> ()
  // CHECK: ( 7, 11, 12, 7, 14, 15, 7, 17 )
  call @show() : () -> ()
  call @negative_indices(%m, %c-3, %c2) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 10, 7, 7, 7, 7, 7, 16, 17 )
  call @show() : () -> ()
  return
}
