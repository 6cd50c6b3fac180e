// RUN: mlir-opt %s -convert-scf-to-spirv -convert-spirv-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=i32 | FileCheck %s

// CHECK: 42
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %init = arith.constant 42 : i32
  %sum = scf.for %i = %c1 to %c0 step %c1 iter_args(%x = %init) -> i32 {
    %next = arith.addi %x, %x : i32
    scf.yield %next : i32
  }
  return %sum : i32
}
