// RUN: mlir-opt %s -affine-parallelize=parallel-reductions \
// RUN: | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -affine-parallelize=parallel-reductions \
// RUN: | FileCheck %s --check-prefix=IR

// IR: reduce ("maxs", "minu", "xori", "maxnumf")
// IR: affine.for
func.func @main() {
  %init = arith.constant 2 : i32
  %half = arith.constant 0.5 : f32
  %r:4 = affine.for %i = -3 to 4 iter_args(%a = %init, %b = %init, %c = %init, %d = %half) -> (i32, i32, i32, f32) {
    %k = arith.index_cast %i : index to i32
    %f = arith.sitofp %k : i32 to f32
    %max = arith.maxsi %a, %k : i32
    %min = arith.minui %b, %k : i32
    %xor = arith.xori %c, %k : i32
    %maxf = arith.maxnumf %d, %f : f32
    affine.yield %max, %min, %xor, %maxf : i32, i32, i32, f32
  }
  // CHECK: 3
  vector.print %r#0 : i32
  // CHECK-NEXT: 0
  vector.print %r#1 : i32
  // CHECK-NEXT: -2
  vector.print %r#2 : i32
  // CHECK-NEXT: 3
  vector.print %r#3 : f32

  %c1 = arith.constant 1 : index
  %sum = affine.for %i = 0 to 4 iter_args(%x = %c1) -> index {
    %y = arith.addi %x, %i : index
    affine.yield %y : index
  }
  // CHECK-NEXT: 7
  vector.print %sum : index
  return
}
