// DEFINE: %{run} = mlir-opt -convert-vector-to-scf -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: cat %s | %{run}
// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=4 | %{run}
// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=2,4 | %{run}
// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=4,2 | %{run}

func.func @show(%a: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %all = vector.load %a[%c0] : memref<8xi32>, vector<8xi32>
  vector.print %all : vector<8xi32>
  return
}

// Stores the numbers from 1 to 8.
func.func @count(%a: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %all = arith.constant dense<[1, 2, 3, 4, 5, 6, 7, 8]> : vector<8xi32>
  vector.store %all, %a[%c0] : memref<8xi32>, vector<8xi32>
  return
}

// CHECK: ( 1, 1, 2, 3, 4, 5, 7, 8 )
func.func @short_loop() {
  %a = memref.alloca() : memref<8xi32>
  call @count(%a) : (memref<8xi32>) -> ()
  %b = memref.alloca() : memref<8xi32>
  call @count(%b) : (memref<8xi32>) -> ()
  affine.for %i = 1 to 6 {
    %x = affine.load %b[%i - 1] : memref<8xi32>
    affine.store %x, %a[%i] : memref<8xi32>
  }
  call @show(%a) : (memref<8xi32>) -> ()
  return
}

// The first lane past the end would divide by zero.
// CHECK: ( -12, -15, -20, -30, -60, 6, 7, 8 )
func.func @division() {
  %a = memref.alloca() : memref<8xi32>
  call @count(%a) : (memref<8xi32>) -> ()
  %c6 = arith.constant 6 : i32
  %c60 = arith.constant 60 : i32
  affine.for %i = 0 to 5 {
    %x = affine.load %a[%i] : memref<8xi32>
    %divisor = arith.subi %x, %c6 : i32
    %y = arith.divsi %c60, %divisor : i32
    affine.store %y, %a[%i] : memref<8xi32>
  }
  call @show(%a) : (memref<8xi32>) -> ()
  return
}

// CHECK: ( 0, 0, 0, 4, 5, 6, 7, 8 )
func.func @corner() {
  %a = memref.alloca() : memref<8xi32>
  call @count(%a) : (memref<8xi32>) -> ()
  %zero = arith.constant 0 : i32
  %matrix = memref.expand_shape %a [[0, 1]] output_shape [2, 4]
      : memref<8xi32> into memref<2x4xi32>
  affine.for %i = 0 to 1 {
    affine.for %j = 0 to 3 {
      affine.store %zero, %matrix[%i, %j] : memref<2x4xi32>
    }
  }
  call @show(%a) : (memref<8xi32>) -> ()
  return
}

// CHECK: ( 1, 2, 3, 4, 0, 0, 0, 8 )
func.func @transposed_corner() {
  %a = memref.alloca() : memref<8xi32>
  call @count(%a) : (memref<8xi32>) -> ()
  %zero = arith.constant 0 : i32
  %matrix = memref.expand_shape %a [[0, 1]] output_shape [2, 4]
      : memref<8xi32> into memref<2x4xi32>
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to 1 {
      affine.store %zero, %matrix[%j + 1, %i] : memref<2x4xi32>
    }
  }
  call @show(%a) : (memref<8xi32>) -> ()
  return
}

func.func @main() {
  call @short_loop() : () -> ()
  call @division() : () -> ()
  call @corner() : () -> ()
  call @transposed_corner() : () -> ()
  return
}
