// DEFINE: %{flags} = -O2 -Wall -Wextra -Werror -fsanitize=undefined \
// DEFINE:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe
// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=c \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cc -std=c11 %{flags} && %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cxx -std=c++17 -x c++ %{flags} && %t.exe | FileCheck %s

// CHECK: below zero -6
// CHECK: signed 3 2 0
// CHECK: unsigned 2
// CHECK: swapped 2 1
// CHECK: halvings 6
// CHECK: switch 10 7
// CHECK: indirect 4 -4
// CHECK: narrow 1
// CHECK: failed: "x" {?} 100%

//--- input.mlir
func.func @sum_below_zero(%from: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %sum = scf.for %i = %from to %c0 step %c1 iter_args(%s = %c0) -> index {
    %next = emitc.add %s, %i : (index, index) -> index
    scf.yield %next : index
  }
  return %sum : index
}

// The last step of these loops passes the greatest integer.
func.func @signed_trips(%from: i32, %to: i32, %step: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %trips = scf.for %i = %from to %to step %step iter_args(%n = %c0) -> i32 : i32 {
    %next = emitc.add %n, %c1 : (i32, i32) -> i32
    scf.yield %next : i32
  }
  return %trips : i32
}

func.func @unsigned_trips(%from: i8, %to: i8, %step: i8) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %trips = scf.for unsigned %i = %from to %to step %step iter_args(%n = %c0) -> i32 : i8 {
    %next = emitc.add %n, %c1 : (i32, i32) -> i32
    scf.yield %next : i32
  }
  return %trips : i32
}

func.func @swapped(%x: i32, %y: i32, %n: index, %unused: f32) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:3 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x, %b = %y, %dead = %x) -> (i32, i32, i32) {
    scf.yield %b, %a, %a : i32, i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

func.func @halvings(%start: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %r:2 = scf.while (%x = %start, %n = %c0) : (i32, i32) -> (i32, i32) {
    %more = emitc.cmp gt, %x, %c1 : (i32, i32) -> i1
    scf.condition(%more) %n, %x : i32, i32
  } do {
  ^bb0(%n: i32, %x: i32):
    %half = scf.execute_region -> i32 {
      %quotient = emitc.div %x, %c2 : (i32, i32) -> i32
      scf.yield %quotient : i32
    }
    %count = emitc.add %n, %c1 : (i32, i32) -> i32
    scf.yield %half, %count : i32, i32
  }
  return %r#0 : i32
}

func.func @choose(%key: index) -> index {
  %r = scf.index_switch %key -> index
  case -1 {
    %c10 = arith.constant 10 : index
    scf.yield %c10 : index
  }
  default {
    scf.yield %key : index
  }
  return %r : index
}

func.func private @both_signs(%x: i32) -> (i32, i32) {
  %c0 = arith.constant 0 : i32
  %negated = emitc.sub %c0, %x : (i32, i32) -> i32
  return %x, %negated : i32, i32
}

func.func private @apply(%f: (i32) -> (i32, i32), %x: i32) -> (i32, i32) {
  %r:2 = call_indirect %f(%x) : (i32) -> (i32, i32)
  return %r#0, %r#1 : i32, i32
}

func.func @indirect(%x: i32) -> (i32, i32) {
  %f = constant @both_signs : (i32) -> (i32, i32)
  %r:2 = call @apply(%f, %x) : ((i32) -> (i32, i32), i32) -> (i32, i32)
  return %r#0, %r#1 : i32, i32
}

// The sum wraps before it is compared.
func.func @narrow(%x: i8) -> i1 {
  %sum = arith.addi %x, %x : i8
  %less = arith.cmpi slt, %sum, %x : i8
  return %less : i1
}

// No compiler warns that these are decided.
func.func @decided(%x: i8, %y: i32) -> (i1, i1, i1, i32) {
  %c0 = arith.constant 0 : i32
  %c300 = arith.constant 300 : i32
  %wide = arith.extsi %x : i8 to i32
  %0 = arith.cmpi slt, %wide, %c300 : i32
  %1 = arith.cmpi uge, %y, %c0 : i32
  %2 = arith.cmpi eq, %y, %y : i32
  %3 = scf.if %0 -> i32 {
    scf.yield %y : i32
  } else {
    %never = arith.divsi %y, %c0 : i32
    scf.yield %never : i32
  }
  return %0, %1, %2, %3 : i1, i1, i1, i32
}

func.func @check(%holds: i1) {
  cf.assert %holds, "\"x\" {?} 100%"
  return
}

//--- main.c
#include <stdio.h>
#define MLIR_ASSERT_FAILED(message) printf("failed: %s\n", message)
#include "input.inc"

int main(void) {
  printf("below zero %d\n", (int)sum_below_zero(-3));
  printf("signed %d %d %d\n", signed_trips(INT32_MAX - 5, INT32_MAX, 2),
         signed_trips(INT32_MIN, INT32_MAX - 1, INT32_MAX), signed_trips(1, 1, 3));
  printf("unsigned %d\n", unsigned_trips(100, -1, 100));
  swapped_result pair = swapped(1, 2, 3, 0);
  printf("swapped %d %d\n", pair.r0, pair.r1);
  printf("halvings %d\n", halvings(64));
  printf("switch %d %d\n", (int)choose(-1), (int)choose(7));
  printf("indirect %d %d\n", indirect(4).r0, indirect(4).r1);
  printf("narrow %d\n", narrow(100));
  check(true);
  check(false);
}
