// DEFINE: %{flags} = -O3 -Wall -Wextra -Werror -fsanitize=undefined \
// DEFINE:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe
// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-linalg-to-loops -ptr-calling-convention -convert-memref-to-ptr \
// RUN:     -lower-affine -canonicalize -cse -convert-ptr-to-emitc=language=c \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cc -std=c11 %{flags} && %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -convert-linalg-to-loops -ptr-calling-convention -convert-memref-to-ptr \
// RUN:     -lower-affine -canonicalize -cse -convert-ptr-to-emitc \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cxx -std=c++17 -x c++ %{flags} && %t.exe | FileCheck %s

// RUN: FileCheck %s --check-prefix=SOURCE < %t/input.inc

// SOURCE: mlir_side(v
// CHECK: 0 differences

//--- input.mlir
!image = memref<?x?xf32, strided<[?, ?], offset: ?>>
!window = memref<3x3xf32, strided<[?, ?], offset: ?>>
func.func @filter(%in: !image, %weights: !window, %out: !image) {
  linalg.conv_2d ins(%in, %weights : !image, !window) outs(%out : !image)
  return
}

//--- main.c
// Take the path of GCC with any compiler.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#undef __clang__
#include "input.inc"

enum { SIZE = 400, COLUMNS = 20, IN = 200, WEIGHTS = 100 };

// The output moves over both inputs.
int main(void) {
  int differences = 0;
  for (int stride = -1; stride <= 2; ++stride) {
    for (int out = 30; out < 300; ++out) {
      float got[SIZE], expected[SIZE];
      for (int i = 0; i < SIZE; ++i)
        got[i] = expected[i] = (i % 7 - 3) / 64.0f;
      filter(got, 3, COLUMNS + 2, IN, -22, 1, got, WEIGHTS, -3, -1, got, 1,
             COLUMNS, out, 0, stride);
      for (int j = 0; j < COLUMNS; ++j)
        for (int k = 0; k < 3; ++k)
          for (int l = 0; l < 3; ++l)
            expected[out + j * stride] +=
                expected[IN - 22 * k + j + l] * expected[WEIGHTS - 3 * k - l];
      differences += memcmp(got, expected, sizeof got) != 0;
    }
  }
  printf("%d differences\n", differences);
}
