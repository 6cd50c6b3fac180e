// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -affine-loop-coalescing | %{run}

func.func @inner_value_restarts(%m: memref<8xi32>) {
  %c3 = arith.constant 3 : i32
  affine.for %i = 0 to 2 {
    %0 = affine.for %j = 0 to 3 iter_args(%power = %c3) -> i32 {
      affine.store %power, %m[%i * 4 + %j] : memref<8xi32>
      %next = arith.muli %power, %c3 : i32
      affine.yield %next : i32
    }
  }
  return
}

func.func @outer_values_swap(%m: memref<8xi32>) {
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %0:2 = affine.for %i = 0 to 2 iter_args(%a = %c3, %b = %c4) -> (i32, i32) {
    affine.for %j = 0 to 4 {
      affine.store %a, %m[%i * 4 + %j] : memref<8xi32>
    }
    affine.yield %b, %a : i32, i32
  }
  return
}

func.func @third_loop_passes_on(%m: memref<8xi32>) {
  %c3 = arith.constant 3 : i32
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      %0 = affine.for %k = 0 to 2 iter_args(%same = %c3) -> i32 {
        affine.store %same, %m[%i * 4 + %j + %k] : memref<8xi32>
        affine.yield %same : i32
      }
    }
  }
  return
}

func.func @outer_link_is_read(%m: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %five = arith.constant 5 : i32
  %0 = scf.for %i = %c0 to %c8 step %c4 iter_args(%row = %five) -> i32 {
    %1 = scf.for %j = %c0 to %c4 step %c1 iter_args(%sum = %row) -> i32 {
      %k = arith.addi %i, %j : index
      memref.store %row, %m[%k] : memref<8xi32>
      %next = arith.addi %sum, %five : i32
      scf.yield %next : i32
    }
    scf.yield %1 : i32
  }
  return
}

func.func @induction_variable_is_yielded(%m: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %five = arith.constant 5 : i32
  %last = scf.for %i = %c0 to %c4 step %c1 iter_args(%outer = %c0) -> index {
    %0 = scf.for %j = %c0 to %c4 step %c1 iter_args(%inner = %outer) -> index {
      scf.yield %j : index
    }
    scf.yield %0 : index
  }
  memref.store %five, %m[%last] : memref<8xi32>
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
  %m = memref.get_global @data : memref<8xi32>
  call @inner_value_restarts(%m) : (memref<8xi32>) -> ()
  // CHECK: ( 3, 9, 27, 13, 3, 9, 27, 17 )
  call @show() : () -> ()
  call @outer_values_swap(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 3, 3, 3, 3, 4, 4, 4, 4 )
  call @show() : () -> ()
  call @third_loop_passes_on(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 3, 3, 3, 13, 3, 3, 3, 17 )
  call @show() : () -> ()
  call @outer_link_is_read(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 5, 5, 5, 5, 25, 25, 25, 25 )
  call @show() : () -> ()
  call @induction_variable_is_yielded(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 5, 14, 15, 16, 17 )
  call @show() : () -> ()
  return
}
