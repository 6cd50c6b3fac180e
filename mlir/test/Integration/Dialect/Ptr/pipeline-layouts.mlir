// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -memref-to-c-pipeline | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cc -std=c11 -O2 -Wall -Wextra -Werror %t/main.c -o %t.exe
// RUN: %t.exe | FileCheck %s

// CHECK: 0 1 2 5 6 0 3 4 7 8

//--- input.mlir
!tiled = memref<2x4xi32, affine_map<(i, j) -> (j floordiv 2, i, j mod 2)>>
!padded = memref<2x4xi32, strided<[5, 1], offset: 1>>

func.func @untile(%in: !tiled, %out: !padded) {
  linalg.copy ins(%in : !tiled) outs(%out : !padded)
  return
}

//--- main.c
#include <stdio.h>
#include "input.inc"

int main(void) {
  int32_t in[] = {1, 2, 3, 4, 5, 6, 7, 8}, out[10] = {0};
  untile(in, out);
  for (int i = 0; i < 10; ++i)
    printf(" %d", out[i]);
}
