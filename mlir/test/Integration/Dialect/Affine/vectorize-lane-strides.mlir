// DEFINE: %{run} = mlir-opt -convert-vector-to-scf -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: cat %s | %{run}
// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=2 | %{run}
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

// CHECK: ( 2, 2, 3, 5, 5, 6, 8, 8 )
func.func @step() {
  %a = memref.alloca() : memref<8xi32>
  call @count(%a) : (memref<8xi32>) -> ()
  %b = memref.alloca() : memref<8xi32>
  call @count(%b) : (memref<8xi32>) -> ()
  affine.for %i = 0 to 8 step 3 {
    %x = affine.load %b[%i + 1] : memref<8xi32>
    affine.store %x, %a[%i] : memref<8xi32>
  }
  call @show(%a) : (memref<8xi32>) -> ()
  return
}

// CHECK: ( 2, 4, 6, 8, 5, 6, 7, 8 )
func.func @scaled() {
  %a = memref.alloca() : memref<8xi32>
  call @count(%a) : (memref<8xi32>) -> ()
  %b = memref.alloca() : memref<8xi32>
  call @count(%b) : (memref<8xi32>) -> ()
  affine.for %i = 0 to 4 {
    %x = affine.load %b[%i * 2 + 1] : memref<8xi32>
    affine.store %x, %a[%i] : memref<8xi32>
  }
  call @show(%a) : (memref<8xi32>) -> ()
  return
}

// CHECK: ( 8, 7, 6, 5, 4, 3, 2, 1 )
func.func @reversed_load() {
  %a = memref.alloca() : memref<8xi32>
  call @count(%a) : (memref<8xi32>) -> ()
  %b = memref.alloca() : memref<8xi32>
  call @count(%b) : (memref<8xi32>) -> ()
  affine.for %i = 0 to 8 {
    %x = affine.load %b[7 - %i] : memref<8xi32>
    affine.store %x, %a[%i] : memref<8xi32>
  }
  call @show(%a) : (memref<8xi32>) -> ()
  return
}

// CHECK: ( 1, 2, 5, 4, 3, 2, 1, 8 )
func.func @reversed_store() {
  %a = memref.alloca() : memref<8xi32>
  call @count(%a) : (memref<8xi32>) -> ()
  %b = memref.alloca() : memref<8xi32>
  call @count(%b) : (memref<8xi32>) -> ()
  affine.for %i = 0 to 5 {
    %x = affine.load %b[%i] : memref<8xi32>
    affine.store %x, %a[6 - %i] : memref<8xi32>
  }
  call @show(%a) : (memref<8xi32>) -> ()
  return
}

// CHECK: ( 1, 2, 3, 1, 2, 3, 1, 2 )
func.func @wraps_inside_a_vector() {
  %a = memref.alloca() : memref<8xi32>
  call @count(%a) : (memref<8xi32>) -> ()
  %b = memref.alloca() : memref<8xi32>
  call @count(%b) : (memref<8xi32>) -> ()
  affine.for %i = 0 to 8 {
    %x = affine.load %b[%i mod 3] : memref<8xi32>
    affine.store %x, %a[%i] : memref<8xi32>
  }
  call @show(%a) : (memref<8xi32>) -> ()
  return
}

// CHECK: ( 1, 2, 3, 4, 1, 2, 3, 4 )
func.func @wraps_between_vectors() {
  %a = memref.alloca() : memref<8xi32>
  call @count(%a) : (memref<8xi32>) -> ()
  %b = memref.alloca() : memref<8xi32>
  call @count(%b) : (memref<8xi32>) -> ()
  affine.for %i = 0 to 8 {
    %x = affine.load %b[%i mod 4] : memref<8xi32>
    affine.store %x, %a[%i] : memref<8xi32>
  }
  call @show(%a) : (memref<8xi32>) -> ()
  return
}

// CHECK: ( 1, 1, 2, 2, 3, 3, 4, 4 )
func.func @quotient() {
  %a = memref.alloca() : memref<8xi32>
  call @count(%a) : (memref<8xi32>) -> ()
  %b = memref.alloca() : memref<8xi32>
  call @count(%b) : (memref<8xi32>) -> ()
  affine.for %i = 0 to 8 {
    %x = affine.load %b[%i floordiv 2] : memref<8xi32>
    affine.store %x, %a[%i] : memref<8xi32>
  }
  call @show(%a) : (memref<8xi32>) -> ()
  return
}

func.func @main() {
  call @step() : () -> ()
  call @scaled() : () -> ()
  call @reversed_load() : () -> ()
  call @reversed_store() : () -> ()
  call @wraps_inside_a_vector() : () -> ()
  call @wraps_between_vectors() : () -> ()
  call @quotient() : () -> ()
  return
}
