// DEFINE: %{flags} = -O2 -Wall -Wextra -Werror -fsanitize=undefined \
// DEFINE:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe
// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=c \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cc -std=c11 %{flags} && %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cxx -std=c++17 -x c++ %{flags} && %t.exe | FileCheck %s

// CHECK: punned 1065353216 1065353216
// CHECK: unaligned 1065353216
// CHECK: outside -4096 0 1
// CHECK: backwards 6 0
// CHECK: length 3
// CHECK: overwritten 1 5
// CHECK: copied 2 1
// CHECK: followed 7 4096

//--- input.mlir
// One address holds an integer and then a float.
func.func @pun(%p: ptr, %q: ptr) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1.0 : f32
  ptr.store %zero, %p : i32, ptr
  ptr.store %one, %q : f32, ptr
  %bits = ptr.load %p : ptr -> i32
  return %bits : i32
}

func.func @unaligned(%p: ptr) -> i32 {
  %one = arith.constant 1.0 : f32
  ptr.store volatile %one, %p alignment = 1 : f32, ptr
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

// The pointer moves even if it is null and there are no elements.
func.func @sum(%p: ptr, %offset: index, %n: index, %stride: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %first = ptr.element_ptr inbounds %p, %offset x i32 : ptr, index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%s = %zero) -> i32 {
    %index = emitc.mul %i, %stride : (index, index) -> index
    %at = ptr.element_ptr inbounds %first, %index x i32 : ptr, index
    %x = ptr.load %at : ptr -> i32
    %next = emitc.add %s, %x : (i32, i32) -> i32
    scf.yield %next : i32
  }
  return %r : i32
}

func.func @length(%text: ptr) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %nul = arith.constant 0 : i8
  %end:2 = scf.while (%p = %text, %n = %c0) : (ptr, index) -> (ptr, index) {
    %char = ptr.load %p invariant : ptr -> i8
    %more = emitc.cmp ne, %char, %nul : (i8, i8) -> i1
    scf.condition(%more) %p, %n : ptr, index
  } do {
  ^bb0(%p: ptr, %n: index):
    %next = ptr.ptr_add inbounds %p, %c1 : ptr, index
    %count = emitc.add %n, %c1 : (index, index) -> index
    scf.yield %next, %count : ptr, index
  }
  return %end#1 : index
}

// The load does not move past the store.
func.func @overwrite(%p: ptr, %x: i32) -> i32 {
  %aligned = ptr.assume_alignment %p, 4 : ptr
  %old = ptr.load %aligned : ptr -> i32
  ptr.store %x, %aligned : i32, ptr
  return %old : i32
}

func.func @copy(%to: ptr, %from: ptr, %n: index) {
  ptr.memcpy %to, %from, %n x i32 : ptr, ptr
  return
}

// The byte may never have been written as an i1.
func.func @copy_flag(%to: ptr, %from: ptr) {
  %a, %b = ptr.assume_distinct %to, %from : ptr, ptr
  %flag = ptr.load %b : ptr -> i1
  ptr.store %flag, %a : i1, ptr
  return
}

func.func @follow(%slot: ptr, %p: ptr, %take: i1) -> (i32, index) {
  %page = ptr.constant #ptr.address<0x1000> : ptr
  %chosen = arith.select %take, %p, %page : ptr
  ptr.store %chosen, %slot : ptr, ptr
  %loaded = ptr.load %slot : ptr -> ptr
  %x = ptr.load %loaded : ptr -> i32
  %address = ptr.cast_int %page : ptr to index
  return %x, %address : i32, index
}

//--- main.c
#include "input.inc"
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  char *bytes = (char *)malloc(8);
  int bits = pun((int32_t *)bytes, (float *)bytes);
  printf("punned %d %d\n", bits, *(int32_t *)bytes);
  printf("unaligned %d\n", unaligned(bytes + 1));
  outside_result far = outside(bytes, -4096);
  printf("outside %d %d %d\n", (int)far.r0, far.r1, far.r2);
  int32_t numbers[] = {1, 2, 3};
  printf("backwards %d %d\n", sum(numbers, 2, 3, -1), sum(NULL, 2, 0, -1));
  printf("length %d\n", (int)length((const int8_t *)"abc"));
  int old = overwrite(numbers, 5);
  printf("overwritten %d %d\n", old, numbers[0]);
  copy(NULL, NULL, 0);
  copy(numbers, numbers, 3);
  copy(numbers, numbers + 1, 1);
  bool flag;
  bytes[0] = 7;
  copy_flag(&flag, (bool *)bytes);
  printf("copied %d %d\n", numbers[0], flag);
  void *slot;
  numbers[2] = 7;
  follow_result followed = follow(&slot, numbers + 2, true);
  printf("followed %d %d\n", followed.r0, (int)followed.r1);
  free(bytes);
}
