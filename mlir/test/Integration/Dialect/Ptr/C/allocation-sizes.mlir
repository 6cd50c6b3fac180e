// DEFINE: %{storage} = none
// DEFINE: %{check} = mlir-opt %t/input.mlir -memref-to-c-pipeline=storage=%{storage} \
// DEFINE:   | mlir-translate -mlir-to-cpp -o %t/input.inc \
// DEFINE:   && %host_cc -std=c11 -O2 -Wall -Wextra -Werror %t/main.c -o %t.exe \
// DEFINE:   && %t.exe | FileCheck %s
// RUN: split-file %s %t
// RUN: %{check}
// REDEFINE: %{storage} = heap
// RUN: %{check}

//      CHECK: small: ok ok
// CHECK-NEXT: empty: ok ok
// CHECK-NEXT: wraps to 0: failed failed
// CHECK-NEXT: wraps to 4: failed failed
// CHECK-NEXT: wraps below 0: failed failed
// CHECK-NEXT: bytes wrap: failed failed

//--- input.mlir
func.func @one(%a: index, %b: index, %c: index) -> memref<?x?x?xi32> {
  %m = memref.alloc(%a, %b, %c) : memref<?x?x?xi32>
  return %m : memref<?x?x?xi32>
}

func.func @two(%a: index, %b: index, %c: index, %touches: i1) -> i32 {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %x = memref.alloc(%a, %b, %c) : memref<?x?x?xi32>
  %y = memref.alloc(%a, %b, %c) : memref<?x?x?xi32>
  %0 = scf.if %touches -> i32 {
    linalg.fill ins(%one : i32) outs(%x : memref<?x?x?xi32>)
    memref.copy %x, %y : memref<?x?x?xi32> to memref<?x?x?xi32>
    %v = memref.load %y[%c0, %c0, %c0] : memref<?x?x?xi32>
    scf.yield %v : i32
  } else {
    scf.yield %one : i32
  }
  memref.dealloc %x : memref<?x?x?xi32>
  memref.dealloc %y : memref<?x?x?xi32>
  return %0 : i32
}

//--- main.c
#include <setjmp.h>
#include <stdio.h>
static jmp_buf failure;
#define MLIR_ALLOC_FAILED() longjmp(failure, 1)
#include "input.inc"

static void check(const char *name, ptrdiff_t a, ptrdiff_t b, ptrdiff_t c) {
  static ptrdiff_t volatile n[3];
  // The allocations must not be optimized away.
  static void *volatile kept;
  static bool volatile touches;
  n[0] = a, n[1] = b, n[2] = c;
  touches = a == 2;
  printf("%s:", name);
  if (setjmp(failure)) {
    printf(" failed");
  } else {
    kept = one(n[0], n[1], n[2]).r0;
    free(kept);
    printf(" ok");
  }
  if (setjmp(failure))
    puts(" failed");
  else
    puts(two(n[0], n[1], n[2], touches) == 1 ? " ok" : " wrong");
}

int main(void) {
  ptrdiff_t root = (ptrdiff_t)1 << 4 * sizeof root, quarter = PTRDIFF_MAX / 2 + 1;
  check("small", 2, 3, 4);
  check("empty", root, root, 0);
  check("wraps to 0", root, root, 1);
  check("wraps to 4", quarter + 1, 4, 1);
  check("wraps below 0", quarter, 2, 1);
  check("bytes wrap", quarter, 1, 1);
}
