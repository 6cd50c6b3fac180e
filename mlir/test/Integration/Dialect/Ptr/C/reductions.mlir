// DEFINE: %{flags} = -O2 -Wall -Wextra -Werror -fsanitize=undefined \
// DEFINE:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe
// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=c \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cc -std=c11 %{flags} && %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cxx -std=c++17 -x c++ %{flags} && %t.exe | FileCheck %s

// CHECK: 20 20 0 30

//--- input.mlir
func.func @add(%sum: ptr, %p: ptr, %n: index, %stride: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %index = arith.muli %i, %stride : index
    %at = ptr.element_ptr %p, %index x i32 : ptr, index
    %x = ptr.load %at : ptr -> i32
    %old = ptr.load %sum : ptr -> i32
    %new = arith.addi %old, %x : i32
    ptr.store %new, %sum : i32, ptr
  }
  return
}

//--- main.c
// Take the path of GCC with any compiler.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#undef __clang__
#include "input.inc"

int main(void) {
  int32_t ones[20], forward = 0, backward = 0, empty = 0;
  for (int i = 0; i < 20; ++i)
    ones[i] = 1;
  add(&forward, ones, 20, 1);
  add(&backward, ones + 19, 20, -1);
  add(&empty, NULL, 0, 1);
  // The sum is 10 when the loop reads it.
  add(ones + 9, ones, 20, 1);
  printf("%d %d %d %d\n", forward, backward, empty, ones[9]);
}
