// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cc -std=c11 -O2 -Wall -Wextra -Werror -fsanitize=undefined,float-cast-overflow \
// RUN:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe -lm
// RUN: %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=cpp | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cxx -std=c++17 -O2 -Wall -Wextra -Werror -x c++ %t/main.c -o %t.exe
// RUN: %t.exe | FileCheck %s

// These modes let GCC contract, where the target has a fused multiply-add.
// RUN: %if target={{x86_64.*}} %{ %host_cxx -std=gnu++17 -O2 -march=native -x c++ %t/main.c -o %t.exe && \
// RUN:     %t.exe | FileCheck %s %}

// CHECK: product 0 1.49012e-08
// CHECK: zeros 0 -0
// CHECK: nan 1 1 2 2
// CHECK: compare 0 1 1 0
// CHECK: convert -2147483648 -128 0 4294967040
// CHECK: round 3f800001 3f800000 3f800001 3f800000 3f800000
// CHECK: round bf800000 bf800001 bf800001 bf800000 bf800000
// CHECK: bits -2147483648
// CHECK: math 0.5 2 3 0.0625 1.5
// CHECK: class 0 1 0 0
// CHECK: class 0 0 1 0
// CHECK: class 0 0 1 1

//--- input.mlir
func.func @product(%a: f32, %c: f32) -> (f32, f32) {
  %0 = arith.mulf %a, %a : f32
  %1 = arith.addf %0, %c : f32
  %2 = math.fma %a, %a, %c : f32
  return %1, %2 : f32, f32
}

func.func @extremes(%a: f32, %b: f32) -> (f32, f32, f32, f32) {
  %0 = arith.maximumf %a, %b : f32
  %1 = arith.minimumf %b, %a : f32
  %2 = arith.maxnumf %a, %b : f32
  %3 = arith.minnumf %b, %a : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

func.func @compare(%a: f64, %b: f64) -> (i1, i1, i1, i1) {
  %0 = arith.cmpf one, %a, %b : f64
  %1 = arith.cmpf une, %a, %b : f64
  %2 = arith.cmpf ult, %a, %b : f64
  %3 = arith.cmpf ord, %a, %b : f64
  return %0, %1, %2, %3 : i1, i1, i1, i1
}

func.func @convert(%a: f32, %b: f32, %c: f32, %d: f32) -> (i32, i8, i8, i32) {
  %0 = arith.fptosi %a : f32 to i32
  %1 = arith.fptosi %b : f32 to i8
  %2 = arith.fptoui %c : f32 to i8
  %3 = arith.fptoui %d : f32 to i32
  return %0, %1, %2, %3 : i32, i8, i8, i32
}

func.func @modes(%a: f64) -> (f32, f32, f32, f32, f32) {
  %0 = arith.truncf %a upward : f64 to f32
  %1 = arith.truncf %a downward : f64 to f32
  %2 = arith.truncf %a to_nearest_away : f64 to f32
  %3 = arith.truncf %a toward_zero : f64 to f32
  %4 = arith.truncf %a to_nearest_even : f64 to f32
  return %0, %1, %2, %3, %4 : f32, f32, f32, f32, f32
}

func.func @bits(%a: f32) -> i32 {
  %0 = arith.bitcast %a : f32 to i32
  return %0 : i32
}

func.func @functions(%four: f32, %x: f32, %n: i32) -> (f32, f32, f32, f32, f32) {
  %0 = math.rsqrt %four : f32
  %1 = math.roundeven %x : f32
  %2 = math.round %x : f32
  %3 = math.fpowi %four, %n : f32, i32
  %4 = arith.remf %four, %x : f32
  return %0, %1, %2, %3, %4 : f32, f32, f32, f32, f32
}

func.func @classify(%a: f32) -> (i1, i1, i1, i1) {
  %0 = math.isnan %a : f32
  %1 = math.isinf %a : f32
  %2 = math.isfinite %a : f32
  %3 = math.isnormal %a : f32
  return %0, %1, %2, %3 : i1, i1, i1, i1
}

//--- main.c
#include "input.h"
#include <math.h>
#include <stdio.h>

int main(void) {
  volatile float a = 1 + 0x1p-13f, c = -1 - 0x1p-12f;
  product_result p = product(a, c);
  printf("product %g %g\n", p.r0, p.r1);
  extremes_result e = extremes(-0.0f, 0.0f);
  printf("zeros %g %g\n", e.r0, e.r1);
  e = extremes(NAN, 2);
  printf("nan %d %d %g %g\n", e.r0 != e.r0, e.r1 != e.r1, e.r2, e.r3);
  compare_result k = compare(NAN, 1);
  printf("compare %d %d %d %d\n", k.r0, k.r1, k.r2, k.r3);
  convert_result v = convert(-0x1p31f, -128.5f, -0.5f, 4294967040.0f);
  printf("convert %d %d %d %u\n", v.r0, v.r1, v.r2, (unsigned)v.r3);
  for (int sign = 1; sign >= -1; sign -= 2) {
    modes_result m = modes(sign * (1 + 0x1p-24));
    printf("round %x %x %x %x %x\n", bits(m.r0), bits(m.r1), bits(m.r2),
           bits(m.r3), bits(m.r4));
  }
  printf("bits %d\n", bits(-0.0f));
  functions_result f = functions(4, 2.5f, -2);
  printf("math %g %g %g %g %g\n", f.r0, f.r1, f.r2, f.r3, f.r4);
  float numbers[] = {-INFINITY, 1e-40f, -1};
  for (int i = 0; i < 3; ++i) {
    classify_result r = classify(numbers[i]);
    printf("class %d %d %d %d\n", r.r0, r.r1, r.r2, r.r3);
  }
  return 0;
}
