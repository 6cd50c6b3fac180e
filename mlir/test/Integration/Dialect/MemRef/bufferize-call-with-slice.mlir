// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries | %{run}
// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries \
// RUN:     function-boundary-type-conversion=identity-layout-map" | %{run}

// Doubles the second element.
func.func @double(
    %t: tensor<2xi32> {bufferization.buffer_layout = affine_map<(i) -> (i)>})
    -> tensor<2xi32> {
  %c1 = arith.constant 1 : index
  %x = tensor.extract %t[%c1] : tensor<2xi32>
  %y = arith.addi %x, %x : i32
  %r = tensor.insert %y into %t[%c1] : tensor<2xi32>
  return %r : tensor<2xi32>
}

func.func @double_slice(%t: tensor<6xi32>, %offset: index, %stride: index)
    -> tensor<6xi32> {
  %slice = tensor.extract_slice %t[%offset] [2] [%stride]
      : tensor<6xi32> to tensor<2xi32>
  %doubled = call @double(%slice) : (tensor<2xi32>) -> tensor<2xi32>
  %r = tensor.insert_slice %doubled into %t[%offset] [2] [%stride]
      : tensor<2xi32> into tensor<6xi32>
  return %r : tensor<6xi32>
}

func.func @print(%t: tensor<6xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0], %pad {in_bounds = [true]}
      : tensor<6xi32>, vector<6xi32>
  vector.print %v : vector<6xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %t = arith.constant dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>

  // CHECK: ( 1, 2, 3, 4, 10, 6 )
  %at_offset = call @double_slice(%t, %c3, %c1)
      : (tensor<6xi32>, index, index) -> tensor<6xi32>
  call @print(%at_offset) : (tensor<6xi32>) -> ()

  // CHECK-NEXT: ( 1, 2, 3, 8, 5, 6 )
  %strided = call @double_slice(%t, %c0, %c3)
      : (tensor<6xi32>, index, index) -> tensor<6xi32>
  call @print(%strided) : (tensor<6xi32>) -> ()
  return
}
