// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cc -std=c11 -O2 -Wall -Wextra -Werror -fsanitize=undefined,float-cast-overflow \
// RUN:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe -lm
// RUN: %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=cpp | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cxx -std=c++17 -O2 -Wall -Wextra -Werror -x c++ %t/main.c -o %t.exe
// RUN: %t.exe | FileCheck %s

// CHECK: plain 2 4 6 4
// CHECK: masked 2 4 6 0
// CHECK: masked 2 4 6 8
// CHECK: holes 1 4 3 8
// CHECK: indexed 4 -1 2 1
// CHECK: addresses 3 1
// CHECK: rows 5 6 7 4 1 2 3 8
// CHECK: packed 250

//--- input.mlir
// The lane that pads the vector to four is not stored.
func.func @plain(%p: ptr) {
  %0 = ptr.load %p alignment = 1 : ptr -> vector<3xf32>
  %1 = arith.addf %0, %0 : vector<3xf32>
  ptr.store volatile %1, %p alignment = 4 : vector<3xf32>, ptr
  return
}

func.func @masked(%from: ptr, %to: ptr, %n: index) {
  %zero = arith.constant dense<0.0> : vector<4xf32>
  %mask = vector.create_mask %n : vector<4xi1>
  %0 = ptr.masked_load %from, %mask, %zero alignment = 4 : ptr -> vector<4xf32>
  %1 = arith.addf %0, %0 : vector<4xf32>
  ptr.masked_store %1, %to, %mask alignment = 4 : vector<4xf32>, ptr
  return
}

// The last lane is on, but not all are.
func.func @holes(%from: ptr, %to: ptr) {
  %zero = arith.constant dense<0.0> : vector<3xf32>
  %mask = arith.constant dense<[true, false, true]> : vector<3xi1>
  %0 = ptr.masked_load %from, %mask, %zero alignment = 1 : ptr -> vector<3xf32>
  ptr.masked_store %0, %to, %mask : vector<3xf32>, ptr
  return
}

// The index of the lane that is off is far out of bounds.
func.func @indexed(%from: ptr, %to: ptr) {
  %indices = arith.constant dense<[3, 1000000000, 1, 0]> : vector<4xi32>
  %mask = arith.constant dense<[true, false, true, true]> : vector<4xi1>
  %all = arith.constant dense<true> : vector<4xi1>
  %other = arith.constant dense<-1.0> : vector<4xf32>
  %sources = ptr.element_ptr %from, %indices x f32 : ptr, vector<4xi32>
  %0 = ptr.gather %sources, %mask, %other : vector<4xptr> -> vector<4xf32>
  %steps = vector.step : vector<4xindex>
  %targets = ptr.element_ptr %to, %steps x f32 : ptr, vector<4xindex>
  ptr.scatter %0, %targets, %all : vector<4xf32>, vector<4xptr>
  return
}

func.func @addresses(%from: ptr, %to: ptr) {
  %bytes = arith.constant dense<[8, 0]> : vector<2xi64>
  %all = arith.constant dense<true> : vector<2xi1>
  %other = ub.poison : vector<2xf32>
  %bases = vector.broadcast %from : ptr to vector<2xptr>
  %sources = ptr.ptr_add %bases, %bytes : vector<2xptr>, vector<2xi64>
  %0 = ptr.gather %sources, %all, %other : vector<2xptr> -> vector<2xf32>
  ptr.store %0, %to alignment = 4 : vector<2xf32>, ptr
  return
}

// In memory, each row has the size of a vector of four.
func.func @rows(%p: ptr) {
  %0 = ptr.load %p alignment = 4 : ptr -> vector<2x3xf32>
  %1 = vector.shuffle %0, %0 [1, 0] : vector<2x3xf32>, vector<2x3xf32>
  ptr.store %1, %p alignment = 4 : vector<2x3xf32>, ptr
  return
}

func.func @packed(%p: ptr) {
  %all = arith.constant dense<true> : vector<8xi1>
  %0 = ptr.load %p : ptr -> vector<8xi1>
  %1 = arith.xori %0, %all : vector<8xi1>
  ptr.store %1, %p : vector<8xi1>, ptr
  return
}

//--- main.c
#include "input.h"
#include <stdio.h>

static void print(const char *name, const float *numbers, int size) {
  printf("%s", name);
  for (int i = 0; i < size; ++i)
    printf(" %g", numbers[i]);
  printf("\n");
}

int main(void) {
  float a[] = {1, 2, 3, 4}, in[] = {1, 2, 3, 4}, out[4] = {0};
  plain(a);
  print("plain", a, 4);
  for (int n = 3; n <= 4; ++n) {
    masked(in, out, n);
    print("masked", out, 4);
  }
  // No lane is touched.
  masked(NULL, NULL, 0);
  holes(in, out);
  print("holes", out, 4);
  indexed(in, out);
  print("indexed", out, 4);
  addresses(in, out);
  print("addresses", out, 2);
  float matrix[] = {1, 2, 3, 4, 5, 6, 7, 8};
  rows(matrix);
  print("rows", matrix, 8);
  int8_t byte = 5;
  packed(&byte);
  printf("packed %d\n", (uint8_t)byte);
  return 0;
}
