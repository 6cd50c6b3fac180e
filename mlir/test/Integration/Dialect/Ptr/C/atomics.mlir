// DEFINE: %{flags} = -O2 -Wall -Wextra -Werror -fsanitize=undefined \
// DEFINE:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe
// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=c \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cc -std=c11 %{flags} && %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cxx -std=c++17 -x c++ %{flags} && %t.exe | FileCheck %s

// CHECK: integers 5 7 -1 -1
// CHECK: floats 1 3.5 9 2
// CHECK: exchanged 1 1 2 0

//--- input.mlir
func.func @integers(%p: ptr) -> (i32, i32, i32, i32) {
  %c2 = arith.constant 2 : i32
  %c5 = arith.constant 5 : i32
  %all = arith.constant -1 : i32
  ptr.store %c5, %p atomic release alignment = 4 : i32, ptr
  %0 = ptr.atomic_rmw addi %c2, %p : i32, ptr
  %1 = ptr.atomic_rmw maxu %all, %p : i32, ptr
  %2 = ptr.atomic_rmw mins %c2, %p : i32, ptr
  %3 = ptr.load %p atomic seq_cst alignment = 4 : ptr -> i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

func.func @floats(%p: ptr) -> (f32, f32, f32, f32) {
  %one = arith.constant 1.0 : f32
  %two = arith.constant 2.0 : f32
  %more = arith.constant 2.5 : f32
  %nine = arith.constant 9.0 : f32
  ptr.store %one, %p atomic unordered alignment = 4 : f32, ptr
  %0 = ptr.atomic_rmw addf %more, %p : f32, ptr
  %1 = ptr.atomic_rmw maximumf %nine, %p : f32, ptr
  %2 = ptr.atomic_rmw assign %two, %p : f32, ptr
  %3 = ptr.load %p atomic acquire alignment = 4 : ptr -> f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

func.func @exchange(%p: ptr, %expected: i8, %desired: i8) -> (i8, i1) {
  %old, %exchanged = ptr.cmpxchg %p, %expected, %desired : ptr, i8
  return %old, %exchanged : i8, i1
}

//--- main.c
#include "input.inc"
#include <stdio.h>

int main(void) {
  int32_t integer;
  integers_result i = integers(&integer);
  printf("integers %d %d %d %d\n", i.r0, i.r1, i.r2, i.r3);
  float number;
  floats_result f = floats(&number);
  printf("floats %g %g %g %g\n", f.r0, f.r1, f.r2, f.r3);
  int8_t byte = 1;
  exchange_result first = exchange(&byte, 1, 2);
  exchange_result second = exchange(&byte, 1, 3);
  printf("exchanged %d %d %d %d\n", first.r0, first.r1, second.r0, second.r1);
}
