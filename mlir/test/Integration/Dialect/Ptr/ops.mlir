// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -convert-vector-to-scf -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>

func.func @sum(%begin: ptr, %end: ptr) -> i32 {
  %zero = arith.constant 0 : i32
  %size = ptr.type_offset i32 : index
  %r:2 = scf.while (%p = %begin, %sum = %zero) : (ptr, i32) -> (ptr, i32) {
    %more = ptr.cmp ult, %p, %end : ptr
    scf.condition(%more) %p, %sum : ptr, i32
  } do {
  ^bb0(%p: ptr, %sum: i32):
    %value = ptr.load %p : ptr -> i32
    %next = ptr.ptr_add %p, %size : ptr, index
    %new = arith.addi %sum, %value : i32
    scf.yield %next, %new : ptr, i32
  }
  return %r#1 : i32
}

func.func @or_else(%p: ptr, %fallback: ptr) -> ptr {
  %null = ptr.constant #ptr.null : ptr
  %is_null = ptr.cmp eq, %p, %null : ptr
  %0 = arith.select %is_null, %fallback, %p : ptr
  cf.br ^done(%0 : ptr)
^done(%1: ptr):
  return %1 : ptr
}

func.func @distance(%p: ptr, %q: ptr) {
  %0 = ptr.ptr_diff %p, %q : ptr -> i32
  vector.print %0 : i32
  return
}

func.func @main() {
  %c16 = arith.constant 16 : index
  %back = arith.constant -4 : i8
  %m = memref.get_global @data : memref<4xi32>
  %begin = ptr.from_memref %m : memref<4xi32> -> ptr
  %end = ptr.ptr_add %begin, %c16 : ptr, index

  // CHECK: 46
  %sum = call @sum(%begin, %end) : (ptr, ptr) -> i32
  vector.print %sum : i32

  // A narrow offset is signed, and so is a difference.
  // CHECK-NEXT: -12
  %last = ptr.ptr_add %end, %back : ptr, i8
  call @distance(%begin, %last) : (ptr, ptr) -> ()

  // CHECK-NEXT: 13
  %null = ptr.constant #ptr.null : ptr
  %chosen = call @or_else(%null, %last) : (ptr, ptr) -> ptr
  %0 = ptr.load volatile %chosen : ptr -> i32
  vector.print %0 : i32

  // Through another memory space and through an integer.
  // CHECK-NEXT: ( 10, 11, 12, 46 )
  %far = ptr.cast %last : ptr to ptr<1>
  %number = ptr.cast_int %far : ptr<1> to i64
  %again = ptr.cast_int %number : i64 to ptr
  ptr.store %sum, %again nontemporal : i32, ptr
  %1 = ptr.load %begin alignment = 4 : ptr -> vector<4xi32>
  vector.print %1 : vector<4xi32>

  // CHECK-NEXT: 4096
  %port = ptr.constant #ptr.address<0x1000> : ptr
  %2 = ptr.cast_int %port : ptr to index
  vector.print %2 : index

  // The size includes the padding.
  // CHECK-NEXT: 16
  %3 = ptr.type_offset vector<3xf32> : i32
  vector.print %3 : i32

  // A pointer in memory.
  // CHECK-NEXT: 10
  %slot = memref.alloca() : memref<ptr>
  memref.store %begin, %slot[] : memref<ptr>
  %outer = ptr.from_memref %slot : memref<ptr> -> ptr
  %inner = ptr.load %outer : ptr -> ptr
  %4 = ptr.load %inner : ptr -> i32
  vector.print %4 : i32
  return
}
