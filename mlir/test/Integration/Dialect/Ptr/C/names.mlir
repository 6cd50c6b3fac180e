// DEFINE: %{flags} = -O2 -Wall -Wextra -Werror -fsanitize=undefined \
// DEFINE:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe
// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=c \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cc -std=c11 %{flags} && %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cxx -std=c++17 -x c++ %{flags} && %t.exe | FileCheck %s

// CHECK: 7 3 2 5

//--- input.mlir
ptr.global constant @gamma [1 x i32] : ptr = dense<2> : tensor<1xi32>
ptr.global @layer.weight [1 x i32] : ptr = dense<5> : tensor<1xi32>
ptr.global @NAN [1 x i32] : ptr
func.func @default(%x: i32) -> i32 {
  return %x : i32
}

// These two have the names that the arguments of their user get.
ptr.global constant @v1 [1 x i32] : ptr = dense<7> : tensor<1xi32>
func.func @v2(%x: i32) -> i32 {
  return %x : i32
}

// The code also has the library's declarations of these, and its own helper.
func.func private @malloc(i64) -> ptr
func.func private @free(ptr)
func.func @mlir_alloc(%n: index) {
  %p = ptr.alloc %n x i32 : ptr
  ptr.dealloc %p : ptr
  return
}

func.func private @show(i32, i32, i32, i32)

func.func private @int(%a: i32, %b: i32) {
  %c4 = arith.constant 4 : i64
  %heap = call @malloc(%c4) : (i64) -> ptr
  ptr.store %a, %heap : i32, ptr
  %three = ptr.load %heap : ptr -> i32
  call @free(%heap) : (ptr) -> ()
  %p = ptr.address_of @v1 : ptr
  %q = ptr.address_of @gamma : ptr
  %r = ptr.address_of @layer.weight : ptr
  %w = ptr.load %p : ptr -> i32
  %same = call @v2(%three) : (i32) -> i32
  %x = call @default(%same) : (i32) -> i32
  %y = ptr.load %q : ptr -> i32
  %z = ptr.load %r : ptr -> i32
  call @show(%w, %x, %y, %z) : (i32, i32, i32, i32) -> ()
  return
}

func.func @main() {
  %c3 = arith.constant 3 : i32
  call @int(%c3, %c3) : (i32, i32) -> ()
  return
}

//--- main.c
#include <math.h>
#include <stdio.h>
#include "input.inc"

void show(int32_t a, int32_t b, int32_t c, int32_t d) {
  printf("%d %d %d %d\n", a, b, c, d);
}
