// A small network, from tensors to a program, with the default layouts and a
// returned result.

// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -buffer-deallocation-pipeline -o %t/buffers.mlir
// RUN: mlir-opt %t/buffers.mlir -memref-to-c-pipeline=header | mlir-translate -mlir-to-cpp -o %t/net.h
// RUN: mlir-opt %t/buffers.mlir -memref-to-c-pipeline | mlir-translate -mlir-to-cpp -o %t/net.c
// RUN: %host_cc -std=c11 -O2 -Wall -Wextra -Werror -fsanitize=undefined \
// RUN:     -fsanitize-undefined-trap-on-error %t/net.c %t/main.c -o %t.exe -lm
// RUN: %t.exe | FileCheck %s
// RUN: mlir-opt %t/buffers.mlir -memref-to-c-pipeline=language=cpp | mlir-translate -mlir-to-cpp -o %t/net.cpp
// RUN: %host_cxx -std=c++17 -O2 -Wall -Wextra -Werror -c %t/net.cpp -o %t.o
// RUN: %host_cc %t/main.c %t.o -o %t.exe -lm
// RUN: %t.exe | FileCheck %s

// CHECK: 0 3 1 4

//--- input.mlir
#all = affine_map<(i, j) -> (i, j)>

func.func @net(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %weights = arith.constant dense_resource<weights> : tensor<3x2xf32>
  %padded = tensor.pad %x low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %one : f32
  } : tensor<2x2xf32> to tensor<2x3xf32>
  %empty = tensor.empty() : tensor<2x2xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<2x2xf32>) -> tensor<2x2xf32>
  %y = linalg.matmul ins(%padded, %weights : tensor<2x3xf32>, tensor<3x2xf32>)
                     outs(%zeros : tensor<2x2xf32>) -> tensor<2x2xf32>
  %z = linalg.generic {indexing_maps = [#all], iterator_types = ["parallel", "parallel"]}
      outs(%y : tensor<2x2xf32>) {
  ^bb0(%a: f32):
    %b = arith.maximumf %a, %zero : f32
    %c = math.sqrt %b : f32
    linalg.yield %c : f32
  } -> tensor<2x2xf32>
  return %z : tensor<2x2xf32>
}

// A script that has been applied is left out.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    transform.yield
  }
}

// The rows are (1, 2), (0, 1.5) and (-2, 4).
{-# dialect_resources: { builtin: {
  weights: "0x040000000000803F00000040000000000000C03F000000C000008040"
} } #-}

//--- main.c
#include "net.h"
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  // The columns of the input are adjacent.
  float x[] = {-1, 1, 3, 2, 4};
  float *z = net(x, 1, 1, 2);
  printf("%g %g %g %g\n", z[0], z[1], z[2], z[3]);
  free(z);
  return 0;
}
