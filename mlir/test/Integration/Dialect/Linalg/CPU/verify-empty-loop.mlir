// RUN: mlir-opt %s -generate-runtime-verification -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// No check fires on an op without iterations.

// CHECK: 7

func.func @fill(%m: memref<?xi32>, %x: i32) {
  linalg.fill ins(%x : i32) outs(%m : memref<?xi32>)
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %x = arith.constant 7 : i32
  %none = memref.alloca(%c0) : memref<?xi32>
  call @fill(%none, %x) : (memref<?xi32>, i32) -> ()
  vector.print %x : i32
  return
}
