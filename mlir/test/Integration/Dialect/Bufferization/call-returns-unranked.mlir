// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries" \
// RUN:     -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

!t = tensor<i32>

func.func @print(%t: !t) {
  %x = tensor.extract %t[] : !t
  vector.print %x : i32
  return
}

func.func @add_rank(%t: tensor<*xi32>) -> !t {
  %cast = tensor.cast %t : tensor<*xi32> to !t
  return %cast : !t
}

func.func @drop_rank(%t: !t) -> tensor<*xi32> {
  %cast = tensor.cast %t : !t to tensor<*xi32>
  return %cast : tensor<*xi32>
}

func.func @main() {
  %k1 = arith.constant 1 : i32
  %k9 = arith.constant 9 : i32
  %t = tensor.from_elements %k1 : !t
  %unranked = call @drop_rank(%t) : (!t) -> tensor<*xi32>
  %ranked = call @add_rank(%unranked) : (tensor<*xi32>) -> !t
  %w = tensor.insert %k9 into %ranked[] : !t
  // CHECK: 9
  call @print(%w) : (!t) -> ()
  // CHECK-NEXT: 1
  call @print(%t) : (!t) -> ()
  return
}
