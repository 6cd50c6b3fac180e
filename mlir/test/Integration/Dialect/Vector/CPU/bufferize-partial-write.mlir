// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Each write goes to a copy of a constant, and leaves some of its elements.

func.func @show(%t: tensor<3x2xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0, %c0], %pad : tensor<3x2xi32>, vector<3x2xi32>
  vector.print %v : vector<3x2xi32>
  return
}

// CHECK: ( ( 9, 2 ), ( 9, 4 ), ( 5, 6 ) )
func.func @masked() {
  %c0 = arith.constant 0 : index
  %old = arith.constant dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
  %v = arith.constant dense<9> : vector<3x2xi32>
  %mask = vector.constant_mask [2, 1] : vector<3x2xi1>
  %new = vector.transfer_write %v, %old[%c0, %c0], %mask
      : vector<3x2xi32>, tensor<3x2xi32>
  call @show(%new) : (tensor<3x2xi32>) -> ()
  return
}

// CHECK: ( ( 9, 9 ), ( 3, 4 ), ( 5, 6 ) )
func.func @one_row() {
  %c0 = arith.constant 0 : index
  %old = arith.constant dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
  %v = arith.constant dense<9> : vector<4xi32>
  %new = vector.transfer_write %v, %old[%c0, %c0] : vector<4xi32>, tensor<3x2xi32>
  call @show(%new) : (tensor<3x2xi32>) -> ()
  return
}

// CHECK: ( ( 9, 9 ), ( 9, 9 ), ( 5, 6 ) )
func.func @transposed() {
  %c0 = arith.constant 0 : index
  %old = arith.constant dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
  %v = arith.constant dense<9> : vector<3x2xi32>
  %new = vector.transfer_write %v, %old[%c0, %c0]
      {permutation_map = affine_map<(i, j) -> (j, i)>}
      : vector<3x2xi32>, tensor<3x2xi32>
  call @show(%new) : (tensor<3x2xi32>) -> ()
  return
}

func.func @main() {
  call @masked() : () -> ()
  call @one_row() : () -> ()
  call @transposed() : () -> ()
  return
}
