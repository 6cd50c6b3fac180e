// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -affine-data-copy-generate="fast-mem-space=0" | %{run}
// RUN: mlir-opt %s -affine-data-copy-generate="fast-mem-space=0 skip-non-unit-stride-loops" | %{run}

// Each other way to reach a memref sees what the affine stores have written.

func.func @memref_load(%m: memref<8xi32>) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i] : memref<8xi32>
    %1 = arith.addi %0, %0 : i32
    affine.store %1, %m[%i] : memref<8xi32>
    %2 = memref.load %m[%i] : memref<8xi32>
    affine.store %2, %m[%i + 4] : memref<8xi32>
  }
  return
}

func.func @view(%m: memref<8xi32>) {
  %view = memref.cast %m : memref<8xi32> to memref<?xi32>
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i] : memref<8xi32>
    %1 = arith.addi %0, %0 : i32
    affine.store %1, %m[%i] : memref<8xi32>
    %2 = affine.load %view[%i] : memref<?xi32>
    affine.store %2, %m[%i + 4] : memref<8xi32>
  }
  return
}

func.func @vector_load(%m: memref<8xi32>) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i] : memref<8xi32>
    %1 = arith.addi %0, %0 : i32
    affine.store %1, %m[%i] : memref<8xi32>
    %both = affine.vector_load %m[%i] : memref<8xi32>, vector<2xi32>
    %2 = vector.reduction <add>, %both : vector<2xi32> into i32
    affine.store %2, %m[%i + 4] : memref<8xi32>
  }
  return
}

func.func @get(%m: memref<8xi32>, %i: index) -> i32 {
  %0 = memref.load %m[%i] : memref<8xi32>
  return %0 : i32
}

func.func @callee(%m: memref<8xi32>) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i] : memref<8xi32>
    %1 = arith.addi %0, %0 : i32
    affine.store %1, %m[%i] : memref<8xi32>
    %2 = func.call @get(%m, %i) : (memref<8xi32>, index) -> i32
    affine.store %2, %m[%i + 4] : memref<8xi32>
  }
  return
}

func.func @size(%m: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i] : memref<8xi32>
    %1 = arith.addi %0, %0 : i32
    affine.store %1, %m[%i] : memref<8xi32>
    %size = memref.dim %m, %c0 : memref<8xi32>
    %2 = arith.index_cast %size : index to i32
    affine.store %2, %m[%i + 4] : memref<8xi32>
  }
  return
}

// The copies of either inner loop cannot move out of the outer one.
func.func @rest_of_outer_loop(%m: memref<8xi32>) {
  affine.for %t = 0 to 4 step 2 {
    affine.for %i = 0 to 4 {
      %0 = affine.load %m[%i] : memref<8xi32>
      affine.store %0, %m[%i + 4] : memref<8xi32>
    }
    affine.for %i = 0 to 4 {
      %0 = affine.load %m[%i + 4] : memref<8xi32>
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
  %m = memref.get_global @data : memref<8xi32>
  call @memref_load(%m) : (memref<8xi32>) -> ()
  // CHECK: ( 20, 22, 24, 26, 20, 22, 24, 26 )
  call @show() : () -> ()
  call @view(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 20, 22, 24, 26, 20, 22, 24, 26 )
  call @show() : () -> ()
  call @vector_load(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 20, 22, 24, 26, 31, 34, 37, 57 )
  call @show() : () -> ()
  call @callee(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 20, 22, 24, 26, 20, 22, 24, 26 )
  call @show() : () -> ()
  call @size(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 20, 22, 24, 26, 8, 8, 8, 8 )
  call @show() : () -> ()
  call @rest_of_outer_loop(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 40, 44, 48, 52, 20, 22, 24, 26 )
  call @show() : () -> ()
  return
}
