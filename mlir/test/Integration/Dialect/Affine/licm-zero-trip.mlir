// RUN: mlir-opt %s -affine-loop-invariant-code-motion -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// An access stays in a loop that may not run.

func.func @store_repeatedly(%m: memref<i32>, %count: index) {
  %c7 = arith.constant 7 : i32
  affine.for %i = 0 to %count {
    affine.store %c7, %m[] : memref<i32>
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<i32>
  memref.store %one, %m[] : memref<i32>

  call @store_repeatedly(%m, %c0) : (memref<i32>, index) -> ()
  %0 = memref.load %m[] : memref<i32>
  // CHECK: 1
  vector.print %0 : i32

  call @store_repeatedly(%m, %c2) : (memref<i32>, index) -> ()
  %1 = memref.load %m[] : memref<i32>
  // CHECK-NEXT: 7
  vector.print %1 : i32
  return
}
