// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -buffer-deallocation-pipeline \
// RUN:     -convert-bufferization-to-memref -convert-linalg-to-loops \
// RUN:     -convert-scf-to-cf -finalize-memref-to-llvm=use-generic-functions \
// RUN:     -convert-func-to-llvm -convert-arith-to-llvm -convert-cf-to-llvm \
// RUN:     -reconcile-unrealized-casts \
// RUN: | mlir-translate -mlir-to-llvmir \
// RUN: | llc -relocation-model=pic -filetype=obj -o %t.o
// RUN: %host_cc %t/main.c %t.o -o %t.exe
// RUN: %t.exe | FileCheck %s

// A matmul with an optional bias, called from MLIR and from C.

/*
//--- input.mlir
!matrix = memref<?x?xf32>
!bias = memref<?xf32>

func.func @matmul(%a: !matrix, %b: !matrix, %bias: !bias, %out: !matrix)
    attributes {llvm.emit_c_interface} {
  %no_bias = memref.is_null %bias : !bias
  scf.if %no_bias {
    %zero = arith.constant 0.0 : f32
    linalg.fill ins(%zero : f32) outs(%out : !matrix)
  } else {
    linalg.broadcast ins(%bias : !bias) outs(%out : !matrix) dimensions = [0]
  }
  linalg.matmul ins(%a, %b : !matrix, !matrix) outs(%out : !matrix)
  return
}

func.func @no_bias(%b: !matrix) -> !bias attributes {llvm.emit_c_interface} {
  %c1 = arith.constant 1 : index
  %size = memref.dim %b, %c1 : !matrix
  %null = memref.null(%size) : !bias
  return %null : !bias
}

func.func @matmul_without_bias(%a: !matrix, %b: !matrix, %out: !matrix)
    attributes {llvm.emit_c_interface} {
  %bias = call @no_bias(%b) : (!matrix) -> !bias
  call @matmul(%a, %b, %bias, %out) : (!matrix, !matrix, !bias, !matrix) -> ()
  return
}

func.func @matmul_with_ones(%a: !matrix, %b: !matrix, %out: !matrix)
    attributes {llvm.emit_c_interface} {
  %c1 = arith.constant 1 : index
  %one = arith.constant 1.0 : f32
  %size = memref.dim %b, %c1 : !matrix
  %bias = memref.alloc(%size) : !bias
  linalg.fill ins(%one : f32) outs(%bias : !bias)
  call @matmul(%a, %b, %bias, %out) : (!matrix, !matrix, !bias, !matrix) -> ()
  return
}
//--- end
*/

//--- main.c
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  float *allocated, *aligned;
  intptr_t offset, sizes[2], strides[2];
} Matrix;

typedef struct {
  float *allocated, *aligned;
  intptr_t offset, size, stride;
} Bias;

static int numAllocations = 0;

// The lowering gives these names, and links to them.
// NOLINTBEGIN(readability-identifier-naming,misc-use-internal-linkage)
void _mlir_ciface_matmul(Matrix *, Matrix *, Bias *, Matrix *);
void _mlir_ciface_matmul_without_bias(Matrix *, Matrix *, Matrix *);
void _mlir_ciface_matmul_with_ones(Matrix *, Matrix *, Matrix *);
void _mlir_ciface_no_bias(Bias *, Matrix *);

void *_mlir_memref_to_llvm_alloc(size_t size) {
  ++numAllocations;
  return malloc(size);
}

void _mlir_memref_to_llvm_free(void *pointer) { free(pointer); }
// NOLINTEND(readability-identifier-naming,misc-use-internal-linkage)

static void report(float *out) {
  printf("%g %g %g %g, %d allocations\n", out[0], out[1], out[2], out[3],
         numAllocations);
  out[0] = out[1] = out[2] = out[3] = -1;
}

int main(void) {
  float aData[] = {1, 2, 3, 4}, bData[] = {5, 6, 7, 8};
  float biasData[] = {100, 200}, outData[] = {-1, -1, -1, -1};
  Matrix a = {aData, aData, 0, {2, 2}, {2, 1}};
  Matrix b = {bData, bData, 0, {2, 2}, {2, 1}};
  Matrix out = {outData, outData, 0, {2, 2}, {2, 1}};
  Bias bias = {biasData, biasData, 0, 2, 1};
  Bias null = {NULL, NULL, 0, 2, 1};

  // CHECK: 119 222 143 250, 0 allocations
  _mlir_ciface_matmul(&a, &b, &bias, &out);
  report(outData);

  // CHECK-NEXT: 19 22 43 50, 0 allocations
  _mlir_ciface_matmul(&a, &b, &null, &out);
  report(outData);

  // CHECK-NEXT: 19 22 43 50, 0 allocations
  _mlir_ciface_matmul_without_bias(&a, &b, &out);
  report(outData);

  // CHECK-NEXT: null: 1, size: 2
  _mlir_ciface_no_bias(&bias, &b);
  printf("null: %d, size: %d\n", !bias.allocated && !bias.aligned,
         (int)bias.size);

  // CHECK-NEXT: 20 23 44 51, 1 allocations
  _mlir_ciface_matmul_with_ones(&a, &b, &out);
  report(outData);
  return 0;
}
