// DEFINE: %{before} =
// DEFINE: %{check} = mlir-opt %s %{before} -plan-buffer-arena=storage=global -o %t.mlir \
// DEFINE: && not grep memref.alloc %t.mlir \
// DEFINE: && mlir-opt %t.mlir -convert-bufferization-to-memref -test-lower-to-llvm \
// DEFINE: | mlir-runner -O3 -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: %{check}
// REDEFINE: %{before} = -buffer-deallocation-pipeline
// RUN: %{check}

!pair = memref<2xi32>

// Gives wrong numbers if the result is in the place of the argument.
func.func private @step(%old: !pair) -> !pair {
  %new = memref.alloc() : !pair
  %b = affine.load %old[1] : !pair
  affine.store %b, %new[0] : !pair
  %a = affine.load %old[0] : !pair
  %sum = arith.addi %a, %b : i32
  affine.store %sum, %new[1] : !pair
  return %new : !pair
}

func.func @main() {
  %one = arith.constant 1 : i32
  %lower = arith.constant -3 : i32
  %upper = arith.constant 7 : i32
  %step = arith.constant 2 : i32
  %first = memref.alloc() : !pair
  affine.store %one, %first[0] : !pair
  affine.store %one, %first[1] : !pair
  %second = scf.for %i = %lower to %upper step %step iter_args(%old = %first) -> !pair : i32 {
    %new = func.call @step(%old) : (!pair) -> !pair
    scf.yield %new : !pair
  }
  %third = affine.for %i = 1 to 17 step 4 iter_args(%old = %second) -> !pair {
    %new = func.call @step(%old) : (!pair) -> !pair
    affine.yield %new : !pair
  }
  // CHECK: 13
  %x = affine.load %second[1] : !pair
  vector.print %x : i32
  // CHECK-NEXT: 89
  %y = affine.load %third[1] : !pair
  vector.print %y : i32
  return
}
