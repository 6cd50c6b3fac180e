// DEFINE: %{lower} = mlir-opt %t/input.mlir -record-memref-types -ptr-calling-convention \
// DEFINE:     -convert-memref-to-ptr
// DEFINE: %{c} = %host_cc -std=c11 -x c -Wall -Wextra -Werror -pedantic -c
// DEFINE: %{cpp} = %host_cxx -std=c++17 -x c++ -Wall -Wextra -Werror -pedantic -c
// RUN: split-file %s %t
// RUN: %{lower} -convert-ptr-to-emitc=header | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: FileCheck %s --check-prefix=HEADER < %t/input.h

// C calls C++ and is called by it, and then the other way round.
// RUN: %{lower} -convert-ptr-to-emitc | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %{cpp} -include %t/input.h %t/input.inc -o %t/input.o
// RUN: %{c} %t/main.c -o %t/main.o
// RUN: %host_cxx %t/input.o %t/main.o -o %t.exe && %t.exe | FileCheck %s
// RUN: %{lower} -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %{c} -include %t/input.h %t/input.inc -o %t/input.o
// RUN: %{cpp} %t/main.c -o %t/main.o
// RUN: %host_cxx %t/input.o %t/main.o -o %t.exe && %t.exe | FileCheck %s

//      HEADER: #ifndef [[GUARD:MLIR_NET_.*_H]]
// HEADER-NEXT: #define [[GUARD]]
//  HEADER-NOT: stdlib
//      HEADER: typedef struct make_result {
// HEADER-NEXT:   float* r0;
// HEADER-NEXT:   ptrdiff_t r1;
// HEADER-NEXT:   ptrdiff_t r2;
//      HEADER: extern "C" {
//      HEADER: extern const float first[1];
//  HEADER-NOT: hidden
//      HEADER: // arg0: memref<4xi16>, aligned to 16 bytes
//      HEADER: make_result make(const int16_t* __restrict arg0, ptrdiff_t arg1, ptrdiff_t arg2);
//      HEADER: // The program must define the following.
//      HEADER: void fill(float* arg0, ptrdiff_t arg1, ptrdiff_t arg2, const float* arg3);

// CHECK: 2 x 3, last 6

//--- input.mlir
module @net {
  memref.global constant @first : memref<f32> = dense<1.0>
  func.func private @fill(memref<?x?xf32>, memref<f32> {llvm.readonly})

  func.func private @hidden(%m: memref<?x?xf32>) {
    %first = memref.get_global @first : memref<f32>
    call @fill(%m, %first) : (memref<?x?xf32>, memref<f32>) -> ()
    return
  }

  func.func @make(%unused: memref<4xi16> {llvm.align = 16 : i64, llvm.noalias},
                  %rows: index, %columns: index) -> memref<?x?xf32> {
    %m = memref.alloc(%rows, %columns) : memref<?x?xf32>
    call @hidden(%m) : (memref<?x?xf32>) -> ()
    return %m : memref<?x?xf32>
  }
}

//--- main.c
#include "input.h"
#include "input.h"
#include <stdio.h>
#include <stdlib.h>

void fill(float *m, ptrdiff_t rows, ptrdiff_t columns, const float *start) {
  for (ptrdiff_t i = 0; i < rows * columns; ++i)
    m[i] = *start + i;
}

int main(void) {
  make_result m = make(NULL, 2, 3);
  printf("%d x %d, last %g\n", (int)m.r1, (int)m.r2, m.r0[5]);
  free(m.r0);
}
