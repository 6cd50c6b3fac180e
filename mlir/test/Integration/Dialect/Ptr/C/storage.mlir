// DEFINE: %{flags} = -O2 -Wall -Wextra -Werror -fsanitize=undefined \
// DEFINE:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe
// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -ptr-calling-convention -convert-memref-to-ptr -convert-ptr-to-emitc=language=c \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cc -std=c11 %{flags} && %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -ptr-calling-convention -convert-memref-to-ptr -convert-ptr-to-emitc \
// RUN: | mlir-translate -mlir-to-cpp -o %t/input.inc
// RUN: %host_cxx -std=c++17 -x c++ %{flags} && %t.exe | FileCheck %s

// CHECK: aligned 0 0 0 0
// CHECK: floats 7f800000 ff800000 ffc00001 7f800001 1 80000000 3dcccccd
// CHECK: doubles 7ff8000000000002 1 3fb999999999999a
// CHECK: integers 8000000000000000 ffffffffffffffff -2147483648 -2 1
// CHECK: resource 2 sparse 0 5 0
// CHECK: arena 1065353216
// CHECK: scopes 100000
// CHECK: kept 3
// CHECK: partial 1
// CHECK: complex 3 4 1 2
// CHECK: empty
// CHECK-NEXT: no memory

//--- input.mlir
// GCC would warn about the loop, which no valid call reaches.
func.func @never_taken(%never: i1, %at: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant 0.0 : f32
  %array = memref.alloca() : memref<4xf32>
  scf.if %never {
    scf.for %i = %c0 to %c8 step %c1 {
      memref.store %zero, %array[%i] : memref<4xf32>
    }
  }
  %r = memref.load %array[%at] : memref<4xf32>
  return %r : f32
}

ptr.global constant @floats [7 x f32] : ptr = dense<[0x7F800000, 0xFF800000,
    0xFFC00001, 0x7F800001, 1.0e-45, -0.0, 0.1]> : tensor<7xf32>
ptr.global constant @doubles [3 x f64] : ptr = dense<[0x7FF8000000000002, 4.9e-324, 0.1]> : tensor<3xf64>
ptr.global @least [1 x i64] : ptr = dense<-9223372036854775808> : tensor<1xi64>
ptr.global @greatest [1 x ui64] : ptr = dense<18446744073709551615> : tensor<1xui64>
ptr.global @words [1 x i32] : ptr = dense<-2147483648> : tensor<1xi32>
ptr.global constant @offsets [2 x index] alignment = 256 : ptr = dense<[-2, 3]> : tensor<2xindex>
ptr.global constant @flags [3 x i1] : ptr = dense<[false, true, false]> : tensor<3xi1>
ptr.global constant @weights [2 x f32] : ptr = dense_resource<weights> : tensor<2xf32>
ptr.global constant @sparse [4 x i32] : ptr = sparse<[[1]], [5]> : tensor<4xi32>
ptr.global constant @zeros [4096 x index] : ptr = dense<0> : tensor<4096xindex>
ptr.global "private" constant @never_used [0 x f32] : ptr
memref.global "private" @bytes : memref<8xi8> = uninitialized

func.func @aligned(%n: index) -> (i8, i8, i8, i8) {
  %c3 = arith.constant 3 : index
  %heap = ptr.alloc %n x f64 alignment = 256 : ptr
  %dynamic = ptr.alloca %n x i16 alignment = 256 : ptr
  %static = ptr.alloca %c3 x i16 alignment = 256 : ptr
  %global = ptr.address_of @offsets : ptr
  %a = ptr.cast_int %heap : ptr to i8
  %b = ptr.cast_int %dynamic : ptr to i8
  %c = ptr.cast_int %static : ptr to i8
  %d = ptr.cast_int %global : ptr to i8
  ptr.dealloc %heap : ptr
  return %a, %b, %c, %d : i8, i8, i8, i8
}

func.func @arena() -> i32 {
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1.0 : f32
  %bytes = memref.get_global @bytes : memref<8xi8>
  %integer = memref.view %bytes[%c4][] : memref<8xi8> to memref<i32>
  %float = memref.view %bytes[%c4][] : memref<8xi8> to memref<f32>
  memref.store %zero, %integer[] : memref<i32>
  memref.store %one, %float[] : memref<f32>
  %bits = memref.load %integer[] : memref<i32>
  return %bits : i32
}

func.func private @pass_through(%p: ptr, %x: i32) -> i32 {
  ptr.store volatile %x, %p : i32, ptr
  %y = ptr.load volatile %p : ptr -> i32
  return %y : i32
}

// Each array would overflow the stack if it outlived its iteration.
func.func @scopes(%n: index, %size: index, %always: i1) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c256 = arith.constant 256 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %zero) -> i32 {
    %in_loop = ptr.alloca %c256 x i32 : ptr
    %b = func.call @pass_through(%in_loop, %a) : (ptr, i32) -> i32
    %c = memref.alloca_scope -> i32 {
      %static = ptr.alloca %c256 x i32 : ptr
      %x = func.call @pass_through(%static, %b) : (ptr, i32) -> i32
      memref.alloca_scope.return %x : i32
    }
    %d = memref.alloca_scope -> i32 {
      %p = scf.if %always -> ptr {
        %dynamic = ptr.alloca %size x i32 : ptr
        scf.yield %dynamic : ptr
      } else {
        scf.yield %in_loop : ptr
      }
      %x = func.call @pass_through(%p, %c) : (ptr, i32) -> i32
      %next = emitc.add %x, %one : (i32, i32) -> i32
      memref.alloca_scope.return %next : i32
    }
    scf.yield %d : i32
  }
  return %r : i32
}

// An scf.while is no scope, so the last array is there beside the next.
func.func @kept(%start: ptr) -> i32 {
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %r:2 = scf.while (%last = %start) : (ptr) -> (ptr, i32) {
    %next = ptr.alloca %c1 x i32 : ptr
    ptr.store %zero, %next : i32, ptr
    %x = ptr.load %last : ptr -> i32
    %y = emitc.add %x, %one : (i32, i32) -> i32
    ptr.store %y, %next : i32, ptr
    %again = ptr.load %last : ptr -> i32
    %more = emitc.cmp lt, %again, %three : (i32, i32) -> i1
    scf.condition(%more) %next, %x : ptr, i32
  } do {
  ^bb0(%next: ptr, %x: i32):
    scf.yield %next : ptr
  }
  return %r#1 : i32
}

// Elements that were never written are copied.
func.func @partial(%out: memref<4xi1>) {
  %c0 = arith.constant 0 : index
  %true = arith.constant true
  %stack = memref.alloca() : memref<4xi1>
  %heap = memref.alloc() : memref<4xi1>
  %unread = memref.alloca() : memref<4xi1>
  memref.store %true, %unread[%c0] : memref<4xi1>
  memref.store %true, %stack[%c0] : memref<4xi1>
  memref.copy %stack, %heap : memref<4xi1> to memref<4xi1>
  memref.copy %heap, %out : memref<4xi1> to memref<4xi1>
  memref.dealloc %heap : memref<4xi1>
  return
}

func.func @swap_complex(%p: ptr) {
  %c1 = arith.constant 1 : index
  %saved = ptr.alloca %c1 x complex<f32> : ptr
  %second = ptr.element_ptr %p, %c1 x complex<f32> : ptr, index
  ptr.memcpy %saved, %p, %c1 x complex<f32> : ptr, ptr
  ptr.memcpy %p, %second, %c1 x complex<f32> : ptr, ptr
  %first = ptr.load %saved : ptr -> complex<f32>
  ptr.store %first, %second : complex<f32>, ptr
  return
}

func.func @allocate(%n: index) -> ptr {
  %p = ptr.alloc %n x f64 alignment = 64 : ptr
  return %p : ptr
}

{-# dialect_resources: { builtin: { weights: "0x040000000000803F00000040" } } #-}

//--- main.c
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#define MLIR_ALLOC_FAILED() (puts("no memory"), exit(0))
#include "input.inc"

int main(void) {
  aligned_result low = aligned(3);
  printf("aligned %d %d %d %d\nfloats", low.r0, low.r1, low.r2, low.r3);
  uint32_t singles[7];
  memcpy(singles, floats, sizeof singles);
  for (int i = 0; i < 7; ++i)
    printf(" %" PRIx32, singles[i]);
  uint64_t bits[3];
  memcpy(bits, doubles, sizeof bits);
  printf("\ndoubles %" PRIx64 " %" PRIx64 " %" PRIx64 "\n", bits[0], bits[1], bits[2]);
  printf("integers %" PRIx64 " %" PRIx64 " %d %d %d\n", (uint64_t)least[0],
         greatest[0], words[0], (int)offsets[0], flags[1]);
  printf("resource %g sparse %d %d %d\n", weights[1], sparse[0], sparse[1], sparse[3]);
  printf("arena %d\nscopes %d\n", arena(), scopes(100000, 256, true));
  int32_t start = 0;
  printf("kept %d\n", kept(&start));
  bool out[4];
  partial(out);
  printf("partial %d\n", out[0]);
  float parts[] = {1, 2, 3, 4};
  mlir_complex_float pair[2];
  memcpy(pair, parts, sizeof pair);
  swap_complex(pair);
  memcpy(parts, pair, sizeof pair);
  printf("complex %g %g %g %g\n", parts[0], parts[1], parts[2], parts[3]);
  free(allocate(0));
  puts("empty");
  // The number of bytes wraps to 8.
  free(allocate((PTRDIFF_MAX >> 2) + 2));
}
