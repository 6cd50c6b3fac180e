// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cxx -std=c++17 -O2 -fstrict-aliasing -Wall -Wextra -Werror -fsanitize=undefined \
// RUN:     -fsanitize-undefined-trap-on-error %t/main.cpp -o %t.exe
// RUN: %t.exe | FileCheck %s

// CHECK: punned 1065353216
// CHECK: outside -4096 0 1
// CHECK: aligned 0 0 0
// CHECK: global -2
// CHECK: loop -6
// CHECK: length 3
// CHECK: switch 4096 7
// CHECK: hidden 10

//--- input.mlir
// One address holds an integer and then a float, unaligned.
func.func @pun(%p: ptr, %q: ptr, %unused: i8) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1.0 : f32
  ptr.store %zero, %p alignment = 1 : i32, ptr
  ptr.store volatile %one, %q alignment = 1 : f32, ptr
  %bits = ptr.load %p alignment = 1 : ptr -> i32
  %again = ptr.load volatile %p alignment = 1 : ptr -> i32
  return %bits : i32
}

func.func @outside(%p: ptr, %far: i32) -> (i64, i1, i1) {
  %q = ptr.ptr_add %p, %far : ptr, i32
  %address = ptr.cast_int %q : ptr to i64
  %back = ptr.cast_int %address : i64 to ptr<1>
  %same = ptr.cast %back : ptr<1> to ptr
  %distance = ptr.ptr_diff %same, %p : ptr -> i64
  %null = ptr.constant #ptr.null : ptr
  %is_null = ptr.cmp eq, %q, %null : ptr
  %below = ptr.cmp ult, %q, %p : ptr
  return %distance, %is_null, %below : i64, i1, i1
}

func.func @aligned(%n: index) -> (i8, i8, i8) {
  %heap = ptr.alloc %n x f64 alignment = 256 : ptr
  %stack = ptr.alloca %n x i16 alignment = 256 : ptr
  %global = ptr.address_of @offsets : ptr
  %a = ptr.cast_int %heap : ptr to i8
  %b = ptr.cast_int %stack : ptr to i8
  %c = ptr.cast_int %global : ptr to i8
  ptr.dealloc %heap : ptr
  return %a, %b, %c : i8, i8, i8
}

func.func @first() -> index {
  %value = memref.alloca_scope -> index {
    %inner = func.call @defined.later() : () -> index
    memref.alloca_scope.return %inner : index
  }
  return %value : index
}

func.func private @defined.later() -> index {
  %p = ptr.address_of @offsets : ptr
  %value = ptr.load %p : ptr -> index
  return %value : index
}

func.func @sum_below_zero(%from: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %sum = scf.for %i = %from to %c0 step %c1 iter_args(%s = %c0) -> index {
    %next = arith.addi %s, %i : index
    scf.yield %next : index
  }
  return %sum : index
}

func.func @length(%text: ptr) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %nul = arith.constant 0 : i8
  %end:2 = scf.while (%p = %text, %n = %c0) : (ptr, index) -> (ptr, index) {
    %char = ptr.load %p invariant : ptr -> i8
    %more = arith.cmpi ne, %char, %nul : i8
    scf.condition(%more) %p, %n : ptr, index
  } do {
  ^bb0(%p: ptr, %n: index):
    %next = ptr.ptr_add inbounds %p, %c1 : ptr, index
    %count = arith.addi %n, %c1 : index
    scf.yield %next, %count : ptr, index
  }
  return %end#1 : index
}

func.func @choose(%key: index) -> index {
  %p = scf.index_switch %key -> ptr
  case -1 {
    %page = ptr.constant #ptr.address<0x1000> : ptr
    scf.yield %page : ptr
  }
  default {
    %other = ptr.cast_int %key : index to ptr
    scf.yield %other : ptr
  }
  %address = ptr.cast_int %p : ptr to index
  return %address : index
}

// These two have the names that the arguments of their user get.
ptr.global constant @v2 [1 x i32] : ptr = dense<7> : tensor<1xi32>
func.func @v3(%x: i32) -> i32 {
  return %x : i32
}

func.func @hidden(%a: i32, %b: i32, %c: i32) -> i32 {
  %p = ptr.address_of @v2 : ptr
  %seven = ptr.load %p : ptr -> i32
  %same = call @v3(%c) : (i32) -> i32
  %sum = arith.addi %seven, %same : i32
  return %sum : i32
}

ptr.global constant @offsets [2 x index] alignment = 256 : ptr = dense<[-2, 3]> : tensor<2xindex>
ptr.global "private" @never_used [0 x f32] : ptr
ptr.global "private" @v1 [1 x i64] : ptr = dense<-9223372036854775808> : tensor<1xi64>
ptr.global "private" constant @gamma [4096 x index] : ptr = dense<0> : tensor<4096xindex>

//--- main.cpp
#include "input.h"
#include <cstdio>

int main() {
  char bytes[8];
  std::printf("punned %d\n", pun(bytes + 1, bytes + 1, 0));
  auto [distance, isNull, isBelow] = outside(bytes, -4096);
  std::printf("outside %d %d %d\n", int(distance), isNull, isBelow);
  auto [heap, stack, global] = aligned(3);
  std::printf("aligned %d %d %d\n", heap, stack, global);
  std::printf("global %d\nloop %d\n", int(first()), int(sum_below_zero(-3)));
  char text[] = "abc";
  std::printf("length %d\n", int(length(text)));
  std::printf("switch %d %d\n", int(choose(-1)), int(choose(7)));
  std::printf("hidden %d\n", hidden(1, 2, 3));
}
