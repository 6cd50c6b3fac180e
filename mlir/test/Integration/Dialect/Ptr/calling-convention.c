// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -ptr-calling-convention -test-lower-to-llvm \
// RUN: | mlir-translate -mlir-to-llvmir \
// RUN: | llc -relocation-model=pic -filetype=obj -o %t.o
// RUN: %host_cc %t/main.c %t.o -o %t.exe
// RUN: %t.exe | FileCheck %s

// Calls a matmul on dynamic matrices with plain pointers and sizes.

/*
//--- input.mlir
!matrix = memref<?x?xi32>

func.func @matmul(%a: !matrix {ptr.dims = ["m", "k"]},
                  %b: !matrix {ptr.dims = ["k", "n"]},
                  %c: !matrix {ptr.dims = ["m", "n"]}) {
  linalg.matmul ins(%a, %b : !matrix, !matrix) outs(%c : !matrix)
  return
}

//--- end
*/
//--- main.c
#include <stdint.h>
#include <stdio.h>

void matmul(int32_t *a, intptr_t m, intptr_t k, int32_t *b, intptr_t n,
            int32_t *c);

int main(void) {
  int32_t a[] = {1, 2, 3, 4, 5, 6};
  int32_t b[] = {1, 10, 100};
  int32_t c[] = {0, 0};
  matmul(a, 2, 3, b, 1, c);
  // CHECK: 321 654
  printf("%d %d\n", c[0], c[1]);
  return 0;
}
