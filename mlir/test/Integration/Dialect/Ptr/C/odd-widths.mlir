// DEFINE: %{flags} = -O2 -Wall -Wextra -Werror -fsanitize=undefined \
// DEFINE:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe
// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=c \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cc -std=c11 %{flags} && %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cxx -std=c++17 -x c++ %{flags} && %t.exe | FileCheck %s

// CHECK: trips 3 2
// CHECK: switch 1 0 1 0
// CHECK: address 5 15

//--- input.mlir
func.func @narrow_trips(%from: i4, %to: i4, %step: i4) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %trips = scf.for %i = %from to %to step %step iter_args(%n = %c0) -> i32 : i4 {
    %next = arith.addi %n, %c1 : i32
    scf.yield %next : i32
  }
  return %trips : i32
}

func.func @wide_trips(%from: i64) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %first = arith.extui %from : i64 to i128
  %to = arith.constant 0x20000000000000000 : i128
  %step = arith.constant 0x10000000000000000 : i128
  %trips = scf.for unsigned %i = %first to %to step %step iter_args(%n = %c0) -> i32 : i128 {
    %next = arith.addi %n, %c1 : i32
    scf.yield %next : i32
  }
  return %trips : i32
}

func.func @is_all_ones(%key: i4) -> i1 {
  %false = arith.constant false
  %true = arith.constant true
  cf.switch %key : i4, [
    default: ^exit(%false : i1),
    -1: ^exit(%true : i1)
  ]
^exit(%r: i1):
  return %r : i1
}

func.func @is_least(%key: i64) -> i1 {
  %false = arith.constant false
  %true = arith.constant true
  cf.switch %key : i64, [
    default: ^exit(%false : i1),
    -9223372036854775808: ^exit(%true : i1)
  ]
^exit(%r: i1):
  return %r : i1
}

func.func @address(%p: ptr, %i: i4) -> (i32, i64) {
  %at = ptr.element_ptr %p, %i x i32 : ptr, i4
  %x = ptr.load %at : ptr -> i32
  %q = ptr.cast_int %i : i4 to ptr
  %number = ptr.cast_int %q : ptr to i64
  return %x, %number : i32, i64
}

//--- main.c
#include "input.inc"
#include <stdio.h>

// As an i4, 15 is -1.
int main(void) {
  printf("trips %d %d\n", narrow_trips(15, 7, 3), wide_trips(1));
  printf("switch %d %d %d %d\n", is_all_ones(15), is_all_ones(1),
         is_least(INT64_MIN), is_least(0));
  int32_t numbers[] = {5, 6};
  address_result r = address(numbers + 1, 15);
  printf("address %d %d\n", r.r0, (int)r.r1);
}
