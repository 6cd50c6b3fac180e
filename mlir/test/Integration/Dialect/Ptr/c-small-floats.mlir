// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cc -std=c11 -O2 -Wall -Wextra -Werror -fsanitize=undefined,float-cast-overflow \
// RUN:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe -lm
// RUN: %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=cpp | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cxx -std=c++17 -O2 -Wall -Wextra -Werror -x c++ %t/main.c -o %t.exe
// RUN: %t.exe | FileCheck %s

// CHECK: e4m3 1 1.25 -448 0.00195312 -0
// CHECK: e4m3 overflows 1
// CHECK: e5m2 57344 inf
// CHECK: e2m1 2 4 -6
// CHECK: sum 4
// CHECK: scaled 12

//--- input.mlir
func.func @e4m3(%a: f32) -> f32 {
  %0 = arith.truncf %a : f32 to f8E4M3FN
  %1 = arith.extf %0 : f8E4M3FN to f32
  return %1 : f32
}

func.func @e5m2(%a: f64) -> f64 {
  %0 = arith.truncf %a : f64 to f8E5M2
  %1 = arith.extf %0 : f8E5M2 to f64
  return %1 : f64
}

func.func @e2m1(%a: f32) -> f32 {
  %0 = arith.truncf %a : f32 to f4E2M1FN
  %1 = arith.extf %0 : f4E2M1FN to f32
  return %1 : f32
}

func.func @sum(%bits: i8) -> f32 {
  %a = arith.bitcast %bits : i8 to f8E4M3FN
  %b = arith.constant 1.5 : f8E4M3FN
  %0 = arith.addf %a, %b : f8E4M3FN
  %1 = math.round %0 : f8E4M3FN
  %2 = arith.extf %1 : f8E4M3FN to f32
  return %2 : f32
}

func.func @scaled(%a: f32, %scale: f32) -> f32 {
  %0 = arith.scaling_truncf %a, %scale : f32, f32 to f4E2M1FN
  %1 = arith.scaling_extf %0, %scale : f4E2M1FN, f32 to f32
  return %1 : f32
}

//--- main.c
#include "input.h"
#include <stdio.h>

int main(void) {
  // A tie goes to the even neighbor.
  printf("e4m3 %g %g %g %g %g\n", e4m3(1.0625f), e4m3(1.1875f), e4m3(-464),
         e4m3(0.001f), e4m3(-1e-9f));
  printf("e4m3 overflows %d\n", e4m3(465) != e4m3(465));
  printf("e5m2 %g %g\n", e5m2(61439.9999999), e5m2(61440));
  printf("e2m1 %g %g %g\n", e2m1(2.5f), e2m1(3.5f), e2m1(-100));
  printf("sum %g\n", sum(0x40));
  printf("scaled %g\n", scaled(13, 4));
  return 0;
}
