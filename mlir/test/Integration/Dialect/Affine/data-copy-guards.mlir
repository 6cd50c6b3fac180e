// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -affine-data-copy-generate="fast-mem-space=0" | %{run}

// A store that does not run must not be copied out.

func.func @condition(%m: memref<8xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c7 = arith.constant 7 : i32
  %is_positive = arith.cmpi sgt, %n, %c0 : index
  affine.for %i = 0 to 4 {
    scf.if %is_positive {
      affine.store %c7, %m[%i] : memref<8xi32>
    }
  }
  return
}

// The box around the two stores is not empty when the loop is.
func.func @two_stores(%m: memref<8xi32>, %n: index) {
  %c7 = arith.constant 7 : i32
  affine.for %i = 0 to %n {
    affine.store %c7, %m[%i] : memref<8xi32>
    affine.store %c7, %m[%i + 1] : memref<8xi32>
  }
  return
}

func.func @loop_does_not_index(%m: memref<8xi32>, %n: index) {
  %c7 = arith.constant 7 : i32
  affine.for %i = 0 to %n {
    affine.for %j = 0 to 4 {
      affine.store %c7, %m[%j] : memref<8xi32>
    }
  }
  return
}

// The box of the loop is larger than the memref.
func.func @condition_keeps_in_bounds(%m: memref<8xi32>) {
  affine.for %i = 0 to 100000 {
    affine.if affine_set<(i) : (7 - i >= 0)>(%i) {
      %0 = affine.load %m[%i] : memref<8xi32>
      %1 = arith.addi %0, %0 : i32
      affine.store %1, %m[%i] : memref<8xi32>
    }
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
  %c7 = arith.constant 7 : index
  %m = memref.get_global @data : memref<8xi32>
  call @condition(%m, %c0) : (memref<8xi32>, index) -> ()
  // CHECK: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @condition(%m, %c1) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 7, 7, 7, 7, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @two_stores(%m, %c0) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @two_stores(%m, %c7) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 7, 7, 7, 7, 7, 7, 7, 7 )
  call @show() : () -> ()
  call @loop_does_not_index(%m, %c0) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @loop_does_not_index(%m, %c2) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 7, 7, 7, 7, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @condition_keeps_in_bounds(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 20, 22, 24, 26, 28, 30, 32, 34 )
  call @show() : () -> ()
  return
}
