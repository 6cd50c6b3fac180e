// RUN: mlir-opt %s -o %t.linalg \
// RUN:     -pass-pipeline="builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith,tosa-to-tensor))"
// RUN: mlir-opt %t.linalg -one-shot-bufferize -convert-linalg-to-affine-loops \
// RUN: | mlir-opt -o %t \
// RUN:     -pass-pipeline="builtin.module(func.func(affine-loop-unroll{unroll-factor=-1 unroll-num-reps=7}))"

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

// Of a TOSA convolution between two reshapes, only the loads of the input and
// the stores of the output remain.

// CHECK-LABEL: func @conv(
// CHECK-COUNT-16: {{memref|affine}}.load %arg0
// CHECK-COUNT-16: {{memref|affine}}.store %{{.*}}, %arg1
func.func @conv(%in: memref<16xf32>, %out: memref<16xf32>) {
  %w = "tosa.const"() {values = dense<[[[[1.0], [2.0], [3.0]], [[4.0], [5.0], [6.0]], [[7.0], [8.0], [9.0]]]]> : tensor<1x3x3x1xf32>} : () -> tensor<1x3x3x1xf32>
  %b = "tosa.const"() {values = dense<0.5> : tensor<1xf32>} : () -> tensor<1xf32>
  %zero = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %square = tosa.const_shape {values = dense<[1, 4, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %line = tosa.const_shape {values = dense<16> : tensor<1xindex>} : () -> !tosa.shape<1>
  %t = bufferization.to_tensor %in restrict : memref<16xf32> to tensor<16xf32>
  %image = tosa.reshape %t, %square : (tensor<16xf32>, !tosa.shape<4>) -> tensor<1x4x4x1xf32>
  %c = tosa.conv2d %image, %w, %b, %zero, %zero {acc_type = f32, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
  %flat = tosa.reshape %c, %line : (tensor<1x4x4x1xf32>, !tosa.shape<1>) -> tensor<16xf32>
  bufferization.materialize_in_destination %flat in writable %out : (tensor<16xf32>, memref<16xf32>) -> ()
  return
}

// CHECK-LABEL: func @main
// CHECK-COUNT-2: memref.alloca
// CHECK: vector.store
// CHECK: vector.load
func.func @main() {
  %c0 = arith.constant 0 : index
  %values = arith.constant dense<[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0]> : vector<16xf32>
  %in = memref.alloca() : memref<16xf32>
  %out = memref.alloca() : memref<16xf32>
  vector.store %values, %in[%c0] : memref<16xf32>, vector<16xf32>
  call @conv(%in, %out) : (memref<16xf32>, memref<16xf32>) -> ()
  %result = vector.load %out[%c0] : memref<16xf32>, vector<16xf32>
  // VALUES: ( 111.5, 178.5, 217.5, 145.5, 231.5, 348.5, 393.5, 252.5, 363.5, 528.5, 573.5, 360.5, 197.5, 274.5, 295.5, 175.5 )
  vector.print %result : vector<16xf32>
  return
}
