// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -affine-loop-invariant-code-motion | %{run}

// What a loop does not run must not run in front of it.

func.func @store(%m: memref<8xi32>, %n: index) {
  %c7 = arith.constant 7 : i32
  affine.for %i = 0 to %n {
    affine.store %c7, %m[0] : memref<8xi32>
  }
  return
}

func.func @store_in_nest(%m: memref<8xi32>, %rows: index, %columns: index) {
  %c7 = arith.constant 7 : i32
  affine.for %i = 0 to %rows {
    affine.for %j = 0 to %columns {
      affine.store %c7, %m[0] : memref<8xi32>
    }
  }
  return
}

// The inner loop runs in no iteration of the outer one if %n is 1.
func.func @store_in_triangle(%m: memref<8xi32>, %n: index) {
  %c7 = arith.constant 7 : i32
  affine.for %i = 0 to %n {
    affine.for %k = 0 to 2 {
      affine.for %j = 0 to affine_map<(d) -> (d)>(%i) {
        affine.store %c7, %m[0] : memref<8xi32>
      }
    }
  }
  return
}

// The divisor is zero if the inner loop is empty.
func.func @divide(%m: memref<8xi32>, %n: index) {
  %c5 = arith.constant 5 : i32
  %divisor = arith.index_cast %n : index to i32
  affine.for %i = 0 to 2 {
    %sum = affine.for %j = 0 to %n iter_args(%partial = %c5) -> i32 {
      %quotient = arith.divsi %c5, %divisor : i32
      %next = arith.addi %partial, %quotient : i32
      affine.yield %next : i32
    }
    affine.store %sum, %m[%i] : memref<8xi32>
  }
  return
}

// The operand of the scf.if is invariant, but its region is not.
func.func @captured_value(%m: memref<8xi32>, %n: index) {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : i32
  %is_one = arith.cmpi eq, %n, %c1 : index
  affine.for %i = 0 to 3 {
    %0 = affine.load %m[%i] : memref<8xi32>
    %1 = scf.if %is_one -> i32 {
      %2 = arith.muli %0, %c5 : i32
      scf.yield %2 : i32
    } else {
      scf.yield %c5 : i32
    }
    affine.store %1, %m[%i] : memref<8xi32>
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
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %m = memref.get_global @data : memref<8xi32>
  call @store(%m, %c0) : (memref<8xi32>, index) -> ()
  // CHECK: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @store(%m, %c2) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 7, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @store_in_nest(%m, %c2, %c0) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @store_in_nest(%m, %c0, %c2) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @store_in_nest(%m, %c2, %c2) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 7, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @store_in_triangle(%m, %c1) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @store_in_triangle(%m, %c2) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 7, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @divide(%m, %c0) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 5, 5, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @divide(%m, %c2) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 9, 9, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @captured_value(%m, %c1) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 50, 55, 60, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  return
}
