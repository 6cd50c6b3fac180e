// DEFINE: %{flags} = -O2 -Wall -Wextra -Werror -fsanitize=undefined \
// DEFINE:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe
// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=c \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cc -std=c11 %{flags} && %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cxx -std=c++17 -x c++ %{flags} && %t.exe | FileCheck %s

// CHECK: fibonacci 55
// CHECK: switch 1 20 7
// CHECK: nested 3
// CHECK: stack 100000

//--- input.mlir
// A value is used in a block that comes before its own.
func.func @fibonacci(%n: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  cf.br ^head(%c0, %c1, %n : i32, i32, i32)
^body:
  %rest = arith.subi %left, %c1 : i32
  cf.br ^head(%b, %sum, %rest : i32, i32, i32)
^head(%a: i32, %b: i32, %left: i32):
  %sum = arith.addi %a, %b : i32
  %done = arith.cmpi eq, %left, %c0 : i32
  cf.cond_br %done, ^exit, ^body
^exit:
  return %a : i32
^dead:
  return %c0 : i32
}

func.func @choose(%key: i8, %x: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  cf.switch %key : i8, [
    default: ^exit(%x : i32),
    -1: ^exit(%c1 : i32),
    2: ^twenty,
    3: ^never
  ]
^twenty:
  %c20 = arith.constant 20 : i32
  return %c20 : i32
^never:
  ub.unreachable
^exit(%r: i32):
  return %r : i32
}

func.func @nested(%c: i1, %x: i32, %y: i32) -> i32 {
  %r = scf.if %c -> i32 {
    %0 = memref.alloca_scope -> i32 {
      cf.cond_br %c, ^first, ^second
    ^first:
      %1 = scf.execute_region -> i32 {
        cf.br ^next(%x : i32)
      ^next(%z: i32):
        scf.yield %z : i32
      }
      memref.alloca_scope.return %1 : i32
    ^second:
      memref.alloca_scope.return %y : i32
    }
    scf.yield %0 : i32
  } else {
    scf.yield %y : i32
  }
  return %r : i32
}

// No iteration can reach the array of another, so one serves them all.
func.func @stack(%n: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c256 = arith.constant 256 : index
  cf.br ^loop(%c0 : i32)
^loop(%i: i32):
  %p = ptr.alloca %c256 x i32 : ptr
  ptr.store volatile %i, %p : i32, ptr
  %x = ptr.load volatile %p : ptr -> i32
  %next = arith.addi %x, %c1 : i32
  %more = arith.cmpi slt, %next, %n : i32
  cf.cond_br %more, ^loop(%next : i32), ^exit
^exit:
  return %next : i32
}

func.func @forever() -> i32 {
  cf.br ^loop
^loop:
  cf.br ^loop
}

//--- main.c
#include "input.inc"
#include <stdio.h>

int main(void) {
  printf("fibonacci %d\n", fibonacci(10));
  printf("switch %d %d %d\n", choose(-1, 7), choose(2, 7), choose(0, 7));
  printf("nested %d\nstack %d\n", nested(true, 3, 4), stack(100000));
}
