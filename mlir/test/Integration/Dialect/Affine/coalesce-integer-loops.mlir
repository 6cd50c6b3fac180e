// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -affine-loop-coalescing | %{run}

// Each function counts the iterations of its nest.

func.func @product_wraps(%m: memref<8xi32>) {
  %one = arith.constant 1 : i32
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c16 = arith.constant 16 : i8
  scf.for %i = %c0 to %c16 step %c1 : i8 {
    scf.for %j = %c0 to %c16 step %c1 : i8 {
      %old = affine.load %m[0] : memref<8xi32>
      %new = arith.addi %old, %one : i32
      affine.store %new, %m[0] : memref<8xi32>
    }
  }
  return
}

func.func @two_types(%m: memref<8xi32>, %n: index) {
  %one = arith.constant 1 : i32
  %c1 = arith.constant 1 : i8
  %c4 = arith.constant 4 : i8
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c1 to %c4 step %c1 : i8 {
    scf.for %j = %c0 to %n step %c2 {
      %old = affine.load %m[0] : memref<8xi32>
      %new = arith.addi %old, %one : i32
      affine.store %new, %m[0] : memref<8xi32>
    }
  }
  return
}

func.func @unsigned(%m: memref<8xi32>) {
  %one = arith.constant 1 : i32
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c2 = arith.constant 2 : i8
  %c200 = arith.constant 200 : i8
  scf.for unsigned %i = %c0 to %c200 step %c2 : i8 {
    scf.for %j = %c0 to %c2 step %c1 : i8 {
      %old = affine.load %m[0] : memref<8xi32>
      %new = arith.addi %old, %one : i32
      affine.store %new, %m[0] : memref<8xi32>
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
  %c5 = arith.constant 5 : index
  %m = memref.get_global @data : memref<8xi32>
  call @product_wraps(%m) : (memref<8xi32>) -> ()
  // CHECK: ( 266, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @two_types(%m, %c5) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 19, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @unsigned(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 210, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  return
}
