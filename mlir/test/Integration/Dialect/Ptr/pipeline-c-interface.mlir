// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -memref-to-c-pipeline | mlir-translate -mlir-to-cpp -o %t/input.c
// RUN: %host_cc -std=c11 -O2 -Wall -Wextra -Werror -fsanitize=undefined \
// RUN:     -fsanitize-undefined-trap-on-error %t/input.c %t/main.c -o %t.exe
// RUN: %t.exe | FileCheck %s

// CHECK: show 2 4
// CHECK-NEXT: rank 1: show 2 4
// CHECK-NEXT: plain rank 1: show 2 4
// CHECK-NEXT: show 2 4
// CHECK-NEXT: flag 1

//--- input.mlir
!view = memref<?xf32, strided<[?], offset: ?>>

func.func private @show(!view) attributes {llvm.emit_c_interface}
func.func private @show_unranked(memref<*xf32>) attributes {llvm.emit_c_interface}
func.func private @show_plain(memref<*xf32>)

func.func @duplicate(%m: !view) -> (i8, memref<?xf32>) attributes {llvm.emit_c_interface} {
  call @show(%m) : (!view) -> ()
  %any = memref.cast %m : !view to memref<*xf32>
  call @show_unranked(%any) : (memref<*xf32>) -> ()
  call @show_plain(%any) : (memref<*xf32>) -> ()

  %c0 = arith.constant 0 : index
  %size = memref.dim %m, %c0 : !view
  %copy = memref.alloc(%size) : memref<?xf32>
  memref.copy %m, %copy : !view to memref<?xf32>
  %flag = arith.constant 1 : i8
  return %flag, %copy : i8, memref<?xf32>
}

//--- main.c
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  float *allocated, *aligned;
  ptrdiff_t offset, size, stride;
} View;

typedef struct {
  ptrdiff_t rank;
  View *view;
} Unranked;

typedef struct {
  int8_t flag;
  View copy;
} Results;

void _mlir_ciface_duplicate(Results *results, View *view);

void _mlir_ciface_show(View *view) {
  printf("show");
  for (ptrdiff_t i = 0; i < view->size; ++i)
    printf(" %g", view->aligned[view->offset + i * view->stride]);
  printf("\n");
}

void _mlir_ciface_show_unranked(Unranked *any) {
  printf("rank %d: ", (int)any->rank);
  _mlir_ciface_show(any->view);
}

void show_plain(ptrdiff_t rank, View *view) {
  printf("plain rank %d: ", (int)rank);
  _mlir_ciface_show(view);
}

int main(void) {
  float data[] = {1, 2, 3, 4};
  View view = {data, data, 1, 2, 2};
  Results results;
  _mlir_ciface_duplicate(&results, &view);
  _mlir_ciface_show(&results.copy);
  printf("flag %d\n", results.flag);
  free(results.copy.allocated);
  return 0;
}
