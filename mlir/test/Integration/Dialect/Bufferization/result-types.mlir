// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @add_rank(%t: tensor<*xi32>) -> tensor<3xi32> {
  %cast = tensor.cast %t : tensor<*xi32> to tensor<3xi32>
  return %cast : tensor<3xi32>
}

func.func @drop_size(%t: tensor<3xi32>) -> tensor<?xi32> {
  %cast = tensor.cast %t : tensor<3xi32> to tensor<?xi32>
  return %cast : tensor<?xi32>
}

func.func @size_of_either(%t: tensor<3xi32>, %other: tensor<?xi32>, %first: i1) -> index {
  %c0 = arith.constant 0 : index
  %dynamic = call @drop_size(%t) : (tensor<3xi32>) -> tensor<?xi32>
  %chosen = arith.select %first, %dynamic, %other : tensor<?xi32>
  %size = tensor.dim %chosen, %c0 : tensor<?xi32>
  return %size : index
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %false = arith.constant false
  %t = arith.constant dense<[6, 7, 8]> : tensor<3xi32>

  // CHECK: 8
  %unranked = tensor.cast %t : tensor<3xi32> to tensor<*xi32>
  %ranked = call @add_rank(%unranked) : (tensor<*xi32>) -> tensor<3xi32>
  %x = tensor.extract %ranked[%c2] : tensor<3xi32>
  vector.print %x : i32

  // CHECK-NEXT: 2
  %other = bufferization.alloc_tensor(%c2) : tensor<?xi32>
  %size = call @size_of_either(%t, %other, %false) : (tensor<3xi32>, tensor<?xi32>, i1) -> index
  vector.print %size : index
  return
}
