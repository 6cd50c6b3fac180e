// RUN: mlir-opt %s -one-shot-bufferize -convert-linalg-to-affine-loops \
// RUN: | mlir-opt -o %t \
// RUN:     -pass-pipeline="builtin.module(func.func(affine-loop-unroll{unroll-factor=-1 unroll-num-reps=4}))"

// DEFINE: %{first} =
// DEFINE: %{forward} = mlir-opt %t %{first} -forward-memref-stores -canonicalize -symbol-dce
// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --check-prefix=VALUES
// DEFINE: %{check} = FileCheck %s --implicit-check-not=memref. --implicit-check-not=affine.

// RUN: cat %t | %{run}
// RUN: %{forward} | %{check}
// RUN: %{forward} | %{run}

// REDEFINE: %{first} = -expand-strided-metadata
// RUN: %{forward} | %{check}
// RUN: %{forward} | %{run}

// Of a padded convolution, only the loads of the input and the stores of the
// output remain.

// CHECK-LABEL: func @conv(
// CHECK-COUNT-16: {{memref|affine}}.load %arg0
// CHECK-COUNT-4: {{memref|affine}}.store %{{.*}}, %arg1
func.func @conv(%in: memref<16xi32>, %out: memref<4xi32>) {
  %z = arith.constant 0 : i32
  %w = arith.constant dense<[[1,2,3],[4,5,6],[7,8,9]]> : tensor<3x3xi32>
  %t = bufferization.to_tensor %in restrict : memref<16xi32> to tensor<16xi32>
  %img = tensor.expand_shape %t [[0, 1]] output_shape [4, 4] : tensor<16xi32> into tensor<4x4xi32>
  %p = tensor.pad %img low[1, 1] high[1, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %z : i32
  } : tensor<4x4xi32> to tensor<6x6xi32>
  %e = tensor.empty() : tensor<4x4xi32>
  %f = linalg.fill ins(%z : i32) outs(%e : tensor<4x4xi32>) -> tensor<4x4xi32>
  %c = linalg.conv_2d ins(%p, %w : tensor<6x6xi32>, tensor<3x3xi32>) outs(%f : tensor<4x4xi32>) -> tensor<4x4xi32>
  %fl = tensor.collapse_shape %c [[0, 1]] : tensor<4x4xi32> into tensor<16xi32>
  %s = tensor.extract_slice %fl[5][4][2] : tensor<16xi32> to tensor<4xi32>
  bufferization.materialize_in_destination %s in writable %out : (tensor<4xi32>, memref<4xi32>) -> ()
  return
}

// CHECK-LABEL: func @main
// CHECK-COUNT-2: memref.alloca
// CHECK: vector.store
// CHECK: vector.load
func.func @main() {
  %c0 = arith.constant 0 : index
  %values = arith.constant dense<[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]> : vector<16xi32>
  %in = memref.alloca() : memref<16xi32>
  %out = memref.alloca() : memref<4xi32>
  vector.store %values, %in[%c0] : memref<16xi32>, vector<16xi32>
  call @conv(%in, %out) : (memref<16xi32>, memref<4xi32>) -> ()
  %result = vector.load %out[%c0] : memref<4xi32>, vector<4xi32>
  // VALUES: ( 348, 252, 528, 360 )
  vector.print %result : vector<4xi32>
  return
}
