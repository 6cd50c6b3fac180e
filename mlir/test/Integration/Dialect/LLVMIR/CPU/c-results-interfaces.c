// clang-format off
// REQUIRES: target={{x86_64-.*-linux.*}}
// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-to-llvm \
// RUN: | mlir-runner -e entry -entry-point-result=void -dump-object-file -object-filename=%t.o
// RUN: %host_cc -no-pie %t/main.c %t.o -o %t.exe
// RUN: %t.exe | FileCheck %s

// Only the function itself gets the hidden parameter. Its C interface, and its
// packed interface in the ExecutionEngine, are as without the attribute.

/*
//--- input.mlir
func.func @rotate(%a: i64, %b: i64) -> (i64, i64, i64)
    attributes {llvm.c_results, llvm.emit_c_interface} {
  return %b, %a, %b : i64, i64, i64
}

func.func @entry() {
  return
}

//--- end
*/
//--- main.c
#include <stdio.h>

typedef struct { long x, y, z; } Triple;

Triple rotate(long, long);
// NOLINTBEGIN(readability-identifier-naming)
void _mlir_ciface_rotate(Triple *, long, long);
void _mlir_rotate(void **);
// NOLINTEND(readability-identifier-naming)

static void print(Triple t) { printf("%ld %ld %ld\n", t.x, t.y, t.z); }

int main(void) {
  // CHECK: 2 1 2
  print(rotate(1, 2));

  Triple result;
  _mlir_ciface_rotate(&result, 3, 4);
  // CHECK-NEXT: 4 3 4
  print(result);

  long a = 5, b = 6;
  _mlir_rotate((void *[]){&a, &b, &result});
  // CHECK-NEXT: 6 5 6
  print(result);
  return 0;
}
