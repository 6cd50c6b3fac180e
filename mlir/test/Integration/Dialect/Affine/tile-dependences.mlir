// RUN: mlir-opt %s -affine-loop-tile=tile-size=2 \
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

func.func @upper_right(%m: memref<3x4xi32>) {
  affine.for %i = 1 to 3 {
    affine.for %j = 0 to 3 {
      %x = affine.load %m[%i - 1, %j + 1] : memref<3x4xi32>
      affine.store %x, %m[%i, %j] : memref<3x4xi32>
    }
  }
  return
}

func.func @semi_affine(%m: memref<3x4xi32>, %n: index) {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 4 {
      %x = affine.load %m[0, (%i + %j) mod symbol(%n)] : memref<3x4xi32>
      %y = arith.addi %x, %x : i32
      %k = arith.index_cast %j : index to i32
      %z = arith.addi %y, %k : i32
      affine.store %z, %m[0, (%i + %j) mod symbol(%n)] : memref<3x4xi32>
    }
  }
  return
}

func.func @append(%m: memref<3x4xi32>, %digit: index) {
  %x = affine.load %m[0, 0] : memref<3x4xi32>
  %y = arith.addi %x, %x : i32
  %k = arith.index_cast %digit : index to i32
  %z = arith.addi %y, %k : i32
  affine.store %z, %m[0, 0] : memref<3x4xi32>
  return
}

func.func @calls(%m: memref<3x4xi32>) {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 4 {
      func.call @append(%m, %j) : (memref<3x4xi32>, index) -> ()
    }
  }
  return
}

func.func @not_affine(%m: memref<3x4xi32>) {
  %c1 = arith.constant 1 : index
  affine.for %i = 1 to 3 {
    affine.for %j = 0 to 3 {
      %up = arith.subi %i, %c1 : index
      %right = arith.addi %j, %c1 : index
      %x = memref.load %m[%up, %right] : memref<3x4xi32>
      affine.store %x, %m[%i, %j] : memref<3x4xi32>
    }
  }
  return
}

func.func @through_a_view(%m: memref<3x4xi32>) {
  %view = memref.subview %m[0, 1] [2, 3] [1, 1] : memref<3x4xi32> to memref<2x3xi32, strided<[4, 1], offset: 1>>
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      %x = affine.load %view[%i, %j] : memref<2x3xi32, strided<[4, 1], offset: 1>>
      affine.store %x, %m[%i + 1, %j] : memref<3x4xi32>
    }
  }
  return
}

func.func @main() {
  %m = memref.alloca() : memref<3x4xi32>
  %start = memref.get_global @start : memref<3x4xi32>
  memref.copy %start, %m : memref<3x4xi32> to memref<3x4xi32>
  call @upper_right(%m) : (memref<3x4xi32>) -> ()
  // CHECK: ( ( 1, 2, 3, 4 ), ( 2, 3, 4, 8 ), ( 3, 4, 8, 12 ) )
  call @show(%m) : (memref<3x4xi32>) -> ()
  %c2 = arith.constant 2 : index
  call @semi_affine(%m, %c2) : (memref<3x4xi32>, index) -> ()
  // CHECK-NEXT: ( ( 477, 886, 3, 4 ), ( 5, 6, 7, 8 ), ( 9, 10, 11, 12 ) )
  call @show(%m) : (memref<3x4xi32>) -> ()
  call @calls(%m) : (memref<3x4xi32>) -> ()
  // CHECK-NEXT: ( ( 113595, 2, 3, 4 ), ( 5, 6, 7, 8 ), ( 9, 10, 11, 12 ) )
  call @show(%m) : (memref<3x4xi32>) -> ()
  call @not_affine(%m) : (memref<3x4xi32>) -> ()
  // CHECK-NEXT: ( ( 1, 2, 3, 4 ), ( 2, 3, 4, 8 ), ( 3, 4, 8, 12 ) )
  call @show(%m) : (memref<3x4xi32>) -> ()
  call @through_a_view(%m) : (memref<3x4xi32>) -> ()
  // CHECK-NEXT: ( ( 1, 2, 3, 4 ), ( 2, 3, 4, 8 ), ( 3, 4, 8, 12 ) )
  call @show(%m) : (memref<3x4xi32>) -> ()
  return
}
