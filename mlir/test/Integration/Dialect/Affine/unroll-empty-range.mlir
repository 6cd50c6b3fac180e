// RUN: mlir-opt %s -pass-pipeline="builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))" \
// RUN: | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -pass-pipeline="builtin.module(func.func(affine-loop-unroll))" \
// RUN: | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @up_to(%n: index) {
  affine.for %i = 1 to %n {
    vector.print %i : index
  }
  return
}

func.func @always_empty(%n: index) {
  affine.for %i = %n to affine_map<()[s0] -> (s0 - 3)>()[%n] {
    vector.print %i : index
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  // CHECK: 4
  vector.print %c4 : index
  call @up_to(%c0) : (index) -> ()
  call @always_empty(%c4) : (index) -> ()
  // CHECK-NEXT: 1
  // CHECK-NEXT: 2
  // CHECK-NEXT: 3
  call @up_to(%c4) : (index) -> ()
  return
}
