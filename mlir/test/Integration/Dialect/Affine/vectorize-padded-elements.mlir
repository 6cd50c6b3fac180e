// DEFINE: %{run} = mlir-opt -convert-vector-to-scf -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: cat %s | %{run}
// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=4 | %{run}

// Each of these elements takes more bits in a memref than in a vector.

func.func @main() {
  %true = arith.constant true
  %five = arith.constant 5 : i24
  %flags = memref.alloca() : memref<4xi1>
  %numbers = memref.alloca() : memref<4xi24>
  affine.for %i = 0 to 4 {
    affine.store %true, %flags[%i] : memref<4xi1>
    affine.store %five, %numbers[%i] : memref<4xi24>
  }
  // CHECK: 1
  %flag = affine.load %flags[3] : memref<4xi1>
  vector.print %flag : i1
  // CHECK-NEXT: 5
  %number = affine.load %numbers[1] : memref<4xi24>
  vector.print %number : i24
  return
}
