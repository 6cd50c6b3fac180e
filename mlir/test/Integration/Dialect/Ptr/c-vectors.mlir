// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cc -std=c11 -O2 -Wall -Wextra -Werror -fsanitize=undefined,float-cast-overflow \
// RUN:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe -lm
// RUN: %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=cpp | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cxx -std=c++17 -O2 -Wall -Wextra -Werror -x c++ %t/main.c -o %t.exe
// RUN: %t.exe | FileCheck %s

// CHECK: lanes 1 0 9
// CHECK: integers -128 63 1
// CHECK: loop 3 6 9 12 15 18 21 24
// CHECK: moves 4 1 5 2 6 3
// CHECK: dynamic 6 1 2 3 4 6 6
// CHECK: reduce 0 100000000 69
// CHECK: masks 7 0 -1
// CHECK: nibbles 1 2 -1 7
// CHECK: long 9801

//--- input.mlir
func.func @lanes(%a: vector<3xf32>, %b: vector<3xf32>) -> vector<3xf32> {
  %zero = arith.constant dense<0.0> : vector<3xf32>
  %0 = vector.fma %a, %a, %zero : vector<3xf32>
  %1 = arith.cmpf ogt, %a, %zero : vector<3xf32>
  %2 = arith.cmpf olt, %a, %b : vector<3xf32>
  %3 = arith.andi %1, %2 : vector<3xi1>
  %4 = arith.select %3, %0, %zero : vector<3xi1>, vector<3xf32>
  return %4 : vector<3xf32>
}

// The lane that pads the divisor to four is 0.
func.func @integers(%a: vector<3xi8>) -> vector<3xi8> {
  %one = arith.constant dense<1> : vector<3xi8>
  %divisor = arith.constant dense<[1, 4, 2]> : vector<3xi8>
  %0 = arith.addi %a, %one : vector<3xi8>
  %1 = arith.divui %0, %divisor : vector<3xi8>
  return %1 : vector<3xi8>
}

func.func private @add(%a: vector<2x4xi64>, %b: vector<2x4xi64>) -> vector<2x4xi64> {
  %0 = arith.addi %a, %b : vector<2x4xi64>
  return %0 : vector<2x4xi64>
}

func.func @loop(%n: index) -> vector<8xi64> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant dense<0> : vector<2x4xi64>
  %term = arith.constant dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : vector<2x4xi64>
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> vector<2x4xi64> {
    %next = func.call @add(%sum, %term) : (vector<2x4xi64>, vector<2x4xi64>) -> vector<2x4xi64>
    scf.yield %next : vector<2x4xi64>
  }
  %1 = vector.shape_cast %0 : vector<2x4xi64> to vector<8xi64>
  return %1 : vector<8xi64>
}

func.func @moves(%a: vector<6xi32>) -> vector<6xi32> {
  %0 = vector.shape_cast %a : vector<6xi32> to vector<2x3xi32>
  %1 = vector.shuffle %0, %0 [1, 2] : vector<2x3xi32>, vector<2x3xi32>
  %2 = vector.transpose %1, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  %3 = vector.shape_cast %2 : vector<3x2xi32> to vector<6xi32>
  return %3 : vector<6xi32>
}

func.func @dynamic(%a: vector<6xi32>, %i: index, %j: index) -> (i32, vector<6xi32>) {
  %0 = vector.shape_cast %a : vector<6xi32> to vector<2x3xi32>
  %1 = vector.extract %0[%i, %j] : i32 from vector<2x3xi32>
  %2 = vector.insert %1, %0[%i, %i] : i32 into vector<2x3xi32>
  %3 = vector.shape_cast %2 : vector<2x3xi32> to vector<6xi32>
  return %1, %3 : i32, vector<6xi32>
}

// A sum of floats goes through the lanes in order.
func.func @reduce(%a: vector<4xf32>, %n: index) -> (f32, f32, index) {
  %0 = vector.reduction <add>, %a : vector<4xf32> into f32
  %1 = vector.reduction <maximumf>, %a : vector<4xf32> into f32
  %steps = vector.step : vector<12xindex>
  %2 = vector.reduction <add>, %steps, %n : vector<12xindex> into index
  return %0, %1, %2 : f32, f32, index
}

func.func @masks(%n: index) -> i8 {
  %0 = vector.create_mask %n : vector<8xi1>
  %1 = vector.bitcast %0 : vector<8xi1> to vector<1xi8>
  %2 = vector.extract %1[0] : i8 from vector<1xi8>
  return %2 : i8
}

func.func @nibbles(%a: i16) -> vector<4xi32> {
  %0 = vector.broadcast %a : i16 to vector<1xi16>
  %1 = vector.bitcast %0 : vector<1xi16> to vector<4xi4>
  %2 = arith.extsi %1 : vector<4xi4> to vector<4xi32>
  return %2 : vector<4xi32>
}

func.func @hundred(%i: index) -> f64 {
  %0 = vector.step : vector<100xindex>
  %1 = arith.index_cast %0 : vector<100xindex> to vector<100xi32>
  %2 = arith.sitofp %1 : vector<100xi32> to vector<100xf64>
  %two = arith.constant dense<2.0> : vector<100xf64>
  %3 = math.powf %2, %two : vector<100xf64>
  %4 = vector.extract %3[%i] : f64 from vector<100xf64>
  return %4 : f64
}

//--- main.c
#include "input.h"
#include <stdio.h>

#define PRINT(name, vector, size)                                              \
  do {                                                                         \
    printf("%s", name);                                                        \
    for (int i = 0; i < size; ++i)                                             \
      printf(" %g", (double)(vector).lanes[i]);                                \
    printf("\n");                                                              \
  } while (0)

int main(void) {
  mlir_vector_3xf32 a = {{1, -2, 3}}, b = {{2, 2, 4}};
  PRINT("lanes", lanes(a, b), 3);
  mlir_vector_3xi8 bytes = {{127, -2, 1}};
  PRINT("integers", integers(bytes), 3);
  PRINT("loop", loop(3), 8);
  mlir_vector_6xi32 six = {{1, 2, 3, 4, 5, 6}};
  PRINT("moves", moves(six), 6);
  dynamic_result d = dynamic(six, 1, 2);
  printf("dynamic %d", d.r0);
  PRINT("", d.r1, 6);
  // A position that is out of bounds only gives poison.
  dynamic(six, 100, -100);
  mlir_vector_4xf32 terms = {{1e8f, 1, 1, -1e8f}};
  reduce_result r = reduce(terms, 3);
  printf("reduce %.0f %.0f %d\n", r.r0, r.r1, (int)r.r2);
  printf("masks %d %d %d\n", masks(3), masks(-1), masks(PTRDIFF_MAX));
  PRINT("nibbles", nibbles(0x7f21), 4);
  printf("long %g\n", hundred(99));
  return 0;
}
