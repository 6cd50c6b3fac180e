// RUN: mlir-opt %s -one-shot-bufferize -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Bufferization keeps the sizes that only output_shape gives.

// CHECK: 14

func.func @test(%m: index, %n: index) {
  %c1 = arith.constant 1 : index
  %t = arith.constant dense<[10, 11, 12, 13, 14, 15]> : tensor<6xi32>
  %d = tensor.cast %t : tensor<6xi32> to tensor<?xi32>
  %e = tensor.expand_shape %d [[0, 1]] output_shape [%m, %n] : tensor<?xi32> into tensor<?x?xi32>
  %x = tensor.extract %e[%c1, %c1] : tensor<?x?xi32>
  vector.print %x : i32
  return
}
func.func @main() {
  %m = arith.constant 2 : index
  %n = arith.constant 3 : index
  call @test(%m, %n) : (index, index) -> ()
  return
}
