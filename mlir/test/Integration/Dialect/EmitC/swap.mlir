// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-scf-to-emitc \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cxx %t/main.cpp -o %t.exe && %t.exe | FileCheck %s

// CHECK: 1 2 3 1
// CHECK-NEXT: 1 2 1 2

//--- input.mlir
func.func @rotate(%zero: i32, %one: i32, %n: i32, %a: i32, %b: i32, %c: i32) -> i32 {
  %r:3 = scf.for %i = %zero to %n step %one iter_args(%x = %a, %y = %b, %z = %c)
      -> (i32, i32, i32) : i32 {
    scf.yield %y, %z, %x : i32, i32, i32
  }
  return %r#0 : i32
}

func.func @swap(%a: i32, %b: i32) -> i32 {
  %r:2 = scf.while (%x = %a, %y = %b) : (i32, i32) -> (i32, i32) {
    %again = emitc.call_opaque "again"() : () -> i1
    scf.condition(%again) %x, %y : i32, i32
  } do {
  ^bb0(%x: i32, %y: i32):
    scf.yield %y, %x : i32, i32
  }
  return %r#0 : i32
}

//--- main.cpp
#include <cstdint>
#include <cstdio>

static int remaining;
static bool again() { return remaining-- > 0; }

#include "input.h"

int main() {
  for (int n = 0; n < 4; ++n)
    std::printf("%d ", rotate(0, 1, n, 1, 2, 3));
  std::printf("\n");
  for (int n = 0; n < 4; ++n) {
    remaining = n;
    std::printf("%d ", swap(1, 2));
  }
}
