// clang-format off
// DEFINE: %{lower} =
// DEFINE: %{index} =
// DEFINE: %{compile} = mlir-opt -ptr-calling-convention %{lower} -reconcile-unrealized-casts \
// DEFINE:   | mlir-translate -mlir-to-llvmir | llc -relocation-model=pic -filetype=obj
// DEFINE: %{run} = cat %t/first.mlir | %{compile} -o %t/first.o \
// DEFINE:   && cat %t/second.mlir | %{compile} -o %t/second.o \
// DEFINE:   && %host_cc -DINDEX=%{index} %t/main.c %t/first.o %t/second.o -o %t.exe \
// DEFINE:   && %t.exe | FileCheck %s

// RUN: split-file %s %t
// REDEFINE: %{lower} = -convert-to-llvm
// REDEFINE: %{index} = int64_t
// RUN: %{run}
// REDEFINE: %{lower} = -convert-ptr-to-llvm=index-bitwidth=32 -finalize-memref-to-llvm=index-bitwidth=32 \
// REDEFINE:   -convert-arith-to-llvm=index-bitwidth=32 -convert-func-to-llvm=index-bitwidth=32
// REDEFINE: %{index} = int32_t
// RUN: %{run}

// Each result comes from C, passes through MLIR, and returns to C.

/*
//--- first.mlir
!matrix = memref<?x?xi32>

func.func private @c_matrix(index, index) -> !matrix
func.func @matrix(%n: index, %m: index) -> !matrix {
  %0 = call @c_matrix(%m, %n) : (index, index) -> !matrix
  return %0 : !matrix
}

func.func private @c_row(index) -> memref<?xi32>
func.func @row(%n: index) -> memref<?xi32> {
  %0 = call @c_row(%n) : (index) -> memref<?xi32>
  return %0 : memref<?xi32>
}

func.func private @c_small() -> (i1, i8, i16, memref<i32>)
func.func @small() -> (memref<i32>, i16, i1, i8) {
  %0:4 = call @c_small() : () -> (i1, i8, i16, memref<i32>)
  return %0#3, %0#2, %0#0, %0#1 : memref<i32>, i16, i1, i8
}

func.func private @c_floats() -> (memref<i32>, f32, f32)
func.func @floats(%unused: memref<i32>) -> (f32, f32, f32) {
  %0:3 = call @c_floats() : () -> (memref<i32>, f32, f32)
  %sum = arith.addf %0#1, %0#2 : f32
  return %0#2, %0#1, %sum : f32, f32, f32
}

func.func @apply(%f: (index, index) -> !matrix, %n: index) -> (f64, !matrix) {
  %0 = func.call_indirect %f(%n, %n) : (index, index) -> !matrix
  %half = arith.constant 0.5 : f64
  return %half, %0 : f64, !matrix
}

//--- second.mlir
!matrix = memref<?x?xi32>

func.func private @matrix(index, index) -> !matrix
func.func private @swapped(%n: index, %m: index) -> !matrix {
  %0 = call @matrix(%m, %n) : (index, index) -> !matrix
  return %0 : !matrix
}

func.func @address() -> ((index, index) -> !matrix) {
  %0 = func.constant @swapped : (index, index) -> !matrix
  return %0 : (index, index) -> !matrix
}

//--- end
*/
//--- main.c
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#ifndef INDEX
#define INDEX int64_t
#endif

static int32_t data[64] = {42};

typedef struct { int32_t *data; INDEX rows, columns; } Matrix;
typedef struct { int32_t *data; INDEX size; } Row;
typedef struct { bool flag; int8_t byte; int16_t half; int32_t *data; } SmallIn;
typedef struct { int32_t *data; int16_t half; bool flag; int8_t byte; } SmallOut;
typedef struct { int32_t *data; float x, y; } FloatsIn;
typedef struct { float x, y, sum; } FloatsOut;
typedef struct { double scale; Matrix matrix; } Scaled;
typedef Matrix (*Maker)(INDEX, INDEX);

// NOLINTBEGIN(readability-identifier-naming,misc-use-internal-linkage)
Matrix c_matrix(INDEX n, INDEX m) { return (Matrix){data, n, m}; }
Row c_row(INDEX n) { return (Row){data, n}; }
SmallIn c_small(void) { return (SmallIn){true, -2, 300, data}; }
FloatsIn c_floats(void) { return (FloatsIn){data, 1.5f, 2.25f}; }
// NOLINTEND(readability-identifier-naming,misc-use-internal-linkage)

Matrix matrix(INDEX, INDEX);
Row row(INDEX);
SmallOut small(void);
FloatsOut floats(int32_t *);
Scaled apply(Maker, INDEX);
Maker address(void);

static void print(Matrix m) {
  printf("%d %d %d\n", *m.data, (int)m.rows, (int)m.columns);
}

int main(void) {
  // CHECK: 42 3 2
  print(matrix(2, 3));
  // CHECK-NEXT: 42 4 5
  print(address()(4, 5));

  Row r = row(7);
  // CHECK-NEXT: 42 7
  printf("%d %d\n", *r.data, (int)r.size);

  SmallOut s = small();
  // CHECK-NEXT: 42 300 1 -2
  printf("%d %d %d %d\n", *s.data, s.half, s.flag, s.byte);

  FloatsOut f = floats(data);
  // CHECK-NEXT: 2.25 1.5 3.75
  printf("%g %g %g\n", f.x, f.y, f.sum);

  Scaled scaled = apply(c_matrix, 6);
  // CHECK-NEXT: 0.5 42 6 6
  printf("%g ", scaled.scale);
  print(scaled.matrix);
  return 0;
}
