// DEFINE: %{run} = mlir-opt -convert-vector-to-scf -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: cat %s | %{run}
// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=4 | %{run}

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

// CHECK: ( 1, 4, 12, 32, 80, 192, 448, 1024 )
func.func @triangle() {
  %a = memref.alloca() : memref<8xi32>
  call @count(%a) : (memref<8xi32>) -> ()
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to affine_map<(i) -> (i)>(%i) {
      %x = affine.load %a[%i] : memref<8xi32>
      %y = arith.addi %x, %x : i32
      affine.store %y, %a[%i] : memref<8xi32>
    }
  }
  call @show(%a) : (memref<8xi32>) -> ()
  return
}

// CHECK: ( 8, 16, 24, 32, 40, 48, 56, 64 )
func.func @inner_triangle() {
  %a = memref.alloca() : memref<8xi32>
  call @count(%a) : (memref<8xi32>) -> ()
  affine.for %i = 0 to 8 {
    %n = arith.constant 3 : index
    affine.for %j = 0 to %n {
      affine.for %k = 0 to affine_map<(j) -> (j)>(%j) {
        %x = affine.load %a[%i] : memref<8xi32>
        %y = arith.addi %x, %x : i32
        affine.store %y, %a[%i] : memref<8xi32>
      }
    }
  }
  call @show(%a) : (memref<8xi32>) -> ()
  return
}

func.func @main() {
  call @triangle() : () -> ()
  call @inner_triangle() : () -> ()
  return
}
