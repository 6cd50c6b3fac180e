// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cc -std=c11 -O2 -Wall -Wextra -Werror -fsanitize=undefined,float-cast-overflow \
// RUN:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe -lm
// RUN: %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=cpp | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cxx -std=c++17 -O2 -Wall -Wextra -Werror -x c++ %t/main.c -o %t.exe
// RUN: %t.exe | FileCheck %s

// CHECK: wrap -2147483648 1 0
// CHECK: discard 7
// CHECK: divide -3 -4 0 1431655763
// CHECK: shift -128 1 -1
// CHECK: high -1 -3 1 1
// CHECK: bit 0 1 1
// CHECK: odd -8 7 1 140737488355327
// CHECK: wide 4611686018427387904
// CHECK: index 1 -2 1
// CHECK: count 8 44 4 4 0
// CHECK: power -243 -1 0 5
// CHECK: unsigned -56

//--- input.mlir
func.func @wrap(%a: i32, %b: i16, %c: index) -> (i32, i16, i1) {
  %one = arith.constant 1 : i32
  %0 = arith.addi %a, %one : i32
  %1 = arith.muli %b, %b : i16
  %2 = arith.addi %c, %c : index
  %3 = arith.cmpi sgt, %2, %c : index
  return %0, %1, %3 : i32, i16, i1
}

// Each of these is poison, and none is used.
func.func @discard(%use: i1, %big: i32, %x: f32, %i: index) -> i32 {
  %0 = arith.shli %big, %big : i32
  %1 = arith.shrsi %0, %big : i32
  %2 = arith.fptosi %x : f32 to i32
  %3 = arith.fptoui %x : f32 to i32
  %4 = arith.muli %big, %big overflow<nsw> : i32
  %5 = arith.muli %i, %i overflow<nsw> : index
  %6 = arith.index_cast %5 : index to i32
  %7 = ub.poison : i32
  %a = arith.xori %1, %2 : i32
  %b = arith.xori %3, %4 : i32
  %c = arith.xori %6, %7 : i32
  %d = arith.ori %a, %b : i32
  %e = arith.ori %c, %d : i32
  %seven = arith.constant 7 : i32
  %r = arith.select %use, %e, %seven : i32
  return %r : i32
}

func.func @divide(%a: i32, %b: i32, %least: i32, %minus: i32) -> (i32, i32, i32, i32) {
  %three = arith.constant 3 : i32
  %0 = arith.ceildivsi %a, %b : i32
  %1 = arith.floordivsi %a, %b : i32
  %2 = arith.remsi %least, %minus : i32
  %3 = arith.ceildivui %a, %three : i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

func.func @shift(%a: i8, %n: i8) -> (i8, i8, i8) {
  %0 = arith.shli %a, %n : i8
  %1 = arith.shrui %a, %n : i8
  %2 = arith.shrsi %a, %n : i8
  return %0, %1, %2 : i8, i8, i8
}

func.func @high(%a: i64, %b: i64) -> (i64, i64, i64, i1) {
  %0:2 = arith.mulsi_extended %a, %b : i64
  %1:2 = arith.mului_extended %a, %a : i64
  %2:2 = arith.addui_extended %a, %b : i64, i1
  %3 = arith.subi %1#1, %1#0 : i64
  return %0#1, %3, %2#0, %2#1 : i64, i64, i64, i1
}

// As a signed number, true is -1.
func.func @bit(%yes: i1, %no: i1) -> (i1, i1, i1) {
  %0 = arith.addi %yes, %yes : i1
  %1 = arith.cmpi slt, %yes, %no : i1
  %2 = arith.maxui %yes, %no : i1
  return %0, %1, %2 : i1, i1, i1
}

// The bits above the width of an argument are ignored.
func.func @odd(%a: i4, %b: i48) -> (i4, i32, i1, i48) {
  %one = arith.constant 1 : i4
  %long = arith.constant 1 : i48
  %0 = arith.addi %a, %one : i4
  %1 = arith.extui %a : i4 to i32
  %2 = arith.cmpi sgt, %a, %one : i4
  %3 = arith.shrui %b, %long : i48
  return %0, %1, %2, %3 : i4, i32, i1, i48
}

func.func @wide(%a: i64) -> i64 {
  %shift = arith.constant 64 : i128
  %0 = arith.extsi %a : i64 to i128
  %1 = arith.muli %0, %0 : i128
  %2 = arith.shrui %1, %shift : i128
  %3 = arith.trunci %2 : i128 to i64
  return %3 : i64
}

func.func @indices(%a: index) -> (index, index, i1) {
  %one = index.constant 1
  %two = index.constant 2
  %width = index.sizeof
  %last = index.sub %width, %one
  %0 = index.shru %a, %last
  %1 = index.floordivs %a, %two
  %2 = index.cmp ugt(%a, %two)
  return %0, %1, %2 : index, index, i1
}

func.func @count(%zero: i8, %a: i48) -> (i8, i48, i48, i48, i8) {
  %0 = math.ctlz %zero : i8
  %1 = math.ctlz %a : i48
  %2 = arith.addi %a, %a : i48
  %3 = math.cttz %2 : i48
  %4 = math.ctpop %1 : i48
  %5 = math.ctpop %a : i48
  %6 = arith.addi %4, %5 : i48
  %7 = math.ctpop %zero : i8
  return %0, %1, %3, %6, %7 : i8, i48, i48, i48, i8
}

func.func @power(%base: i32, %five: i32, %minus: i32) -> (i32, i32, i32, i32) {
  %negative = arith.muli %five, %minus : i32
  %0 = math.ipowi %base, %five : i32
  %1 = math.ipowi %minus, %negative : i32
  %2 = math.ipowi %base, %negative : i32
  %3 = math.absi %negative : i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

func.func @signless(%a: ui8) -> i32 {
  %0 = builtin.unrealized_conversion_cast %a : ui8 to i8
  %1 = arith.extsi %0 : i8 to i32
  return %1 : i32
}

//--- main.c
#include "input.h"
#include <stdio.h>

int main(void) {
  wrap_result w = wrap(INT32_MAX, -1, PTRDIFF_MAX);
  printf("wrap %d %d %d\n", w.r0, w.r1, w.r2);
  printf("discard %d\n", discard(false, 1 << 20, -1e30f, PTRDIFF_MAX));
  divide_result d = divide(-7, 2, INT32_MIN, -1);
  printf("divide %d %d %d %d\n", d.r0, d.r1, d.r2, d.r3);
  shift_result s = shift(-1, 7);
  printf("shift %d %d %d\n", s.r0, s.r1, s.r2);
  high_result h = high(-1, 2);
  printf("high %d %d %d %d\n", (int)h.r0, (int)h.r1, (int)h.r2, h.r3);
  bit_result b = bit(true, false);
  printf("bit %d %d %d\n", b.r0, b.r1, b.r2);
  odd_result o = odd((int8_t)0xf7, -1);
  printf("odd %d %d %d %lld\n", o.r0, o.r1, o.r2, (long long)o.r3);
  printf("wide %lld\n", (long long)wide(INT64_MIN));
  indices_result i = indices(-3);
  printf("index %d %d %d\n", (int)i.r0, (int)i.r1, i.r2);
  count_result c = count(0, 8);
  printf("count %d %d %d %d %d\n", c.r0, (int)c.r1, (int)c.r2, (int)c.r3, c.r4);
  power_result p = power(-3, 5, -1);
  printf("power %d %d %d %d\n", p.r0, p.r1, p.r2, p.r3);
  printf("unsigned %d\n", signless(200));
  return 0;
}
