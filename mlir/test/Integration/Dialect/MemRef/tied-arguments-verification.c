// clang-format off
// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -generate-runtime-verification -canonicalize -cse \
// RUN:     -expand-strided-metadata -lower-affine -test-cf-assert -test-lower-to-llvm \
// RUN: | mlir-translate -mlir-to-llvmir \
// RUN: | llc -relocation-model=pic -filetype=obj -o %t.o
// RUN: %host_cc %t/main.c %t.o -o %t.exe
// RUN: %t.exe | FileCheck %s --implicit-check-not='^ '

// C passes descriptors whose rows may be padded, where the types forbid it.

/*
//--- input.mlir
#rows = tied<(i, j)[n, m, start] -> (start + i * m + j)>
!rows = memref<?x?xf32, #rows>

func.func private @give() -> !rows attributes {llvm.emit_c_interface}

func.func @take(%m: !rows) attributes {llvm.emit_c_interface} {
  return
}

func.func @take_static(%m: memref<?x3xf32, #rows>) attributes {llvm.emit_c_interface} {
  return
}

func.func @ask() {
  %m = call @give() : () -> !rows
  return
}

func.func @load(%table: memref<!rows>) attributes {llvm.emit_c_interface} {
  %m = memref.load %table[] : memref<!rows>
  return
}

//--- end
*/
//--- main.c
#include <stdint.h>
#include <stdio.h>

typedef struct {
  float *allocated, *aligned;
  int64_t offset, sizes[2], strides[2];
} Matrix;

typedef struct {
  Matrix *allocated, *aligned;
  int64_t offset;
} Table;

static Matrix current;
// NOLINTBEGIN(readability-identifier-naming,misc-use-internal-linkage)
void _mlir_ciface_give(Matrix *result) { *result = current; }
void _mlir_ciface_take(Matrix *);
void _mlir_ciface_take_static(Matrix *);
void _mlir_ciface_load(Table *);
// NOLINTEND(readability-identifier-naming,misc-use-internal-linkage)
void ask(void);

static void pass(const char *name, float *data, int rows, int outer,
                 int inner) {
  puts(name);
  current = (Matrix){data, data, 1, {rows, 3}, {outer, inner}};
  _mlir_ciface_take(&current);
  _mlir_ciface_take_static(&current);
  ask();
  _mlir_ciface_load(&(Table){&current, &current, 0});
}

int main(void) {
  float data[16];
  pass("contiguous", data, 2, 3, 1);
  pass("one row", data, 1, 4, 1);
  pass("empty", data, 0, 4, 2);
  pass("null", NULL, 2, 0, 0);

  // CHECK: padded
  // CHECK: ^ in argument 0 of @take, stride of dim 0 breaks the tied layout
  // CHECK: ^ in argument 0 of @take_static, stride of dim 0 breaks
  // CHECK: func.call @give
  // CHECK: ^ in result 0, stride of dim 0 breaks
  // CHECK: memref.load
  // CHECK: ^ in result 0, stride of dim 0 breaks
  pass("padded", data, 2, 4, 1);

  // CHECK: with gaps
  // CHECK-COUNT-4: ^ in {{.*}}, stride of dim 1 breaks
  pass("with gaps", data, 1, 3, 2);
  return 0;
}
