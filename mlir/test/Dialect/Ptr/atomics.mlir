// RUN: mlir-opt %s -verify-roundtrip -canonicalize -cse -forward-memref-stores \
// RUN:     -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: @unused_updates_stay
// CHECK-COUNT-2: ptr.atomic_rmw addf %arg1, %arg0 : f32, ptr<1>
//  CHECK-NEXT:   ptr.cmpxchg %arg0, %arg2, %arg3 : ptr<1>, i64
func.func @unused_updates_stay(%p: ptr<1>, %x: f32, %a: i64, %b: i64) {
  %0 = ptr.atomic_rmw addf %x, %p : f32, ptr<1>
  %1 = ptr.atomic_rmw addf %x, %p : f32, ptr<1>
  %old, %exchanged = ptr.cmpxchg %p, %a, %b : ptr<1>, i64
  return
}

// An update of a lock shows what another thread has written.
// CHECK-LABEL: @synchronizes
//       CHECK:   ptr.atomic_rmw
//  CHECK-NEXT:   ptr.load
func.func @synchronizes(%data: ptr, %lock: ptr {llvm.noalias}, %x: i32) -> i32 {
  ptr.store %x, %data : i32, ptr
  %0 = ptr.atomic_rmw assign %x, %lock : i32, ptr
  %y = ptr.load %data : ptr -> i32
  return %y : i32
}

// -----

func.func @float_kind(%p: ptr, %x: i32) {
  // expected-error @below {{cannot apply 'maxnumf' to 'i32'}}
  %0 = ptr.atomic_rmw maxnumf %x, %p : i32, ptr
  return
}

// -----

func.func @integer_kind(%p: ptr, %x: f32) {
  // expected-error @below {{cannot apply 'addi' to 'f32'}}
  %0 = ptr.atomic_rmw addi %x, %p : f32, ptr
  return
}

// -----

func.func @narrow(%p: ptr, %x: i1) {
  // expected-error @below {{expected a width that is a power of two and at least 8, not 'i1'}}
  %0 = ptr.atomic_rmw ori %x, %p : i1, ptr
  return
}

// -----

func.func @odd_width(%p: ptr, %x: i24) {
  // expected-error @below {{expected a width that is a power of two and at least 8, not 'i24'}}
  %0:2 = ptr.cmpxchg %p, %x, %x : ptr, i24
  return
}

// -----

func.func @update_in_constant_space(%p: ptr<#test.const_memory_space>, %x: i32) {
  // expected-error @below {{memory space is read-only}}
  %0 = ptr.atomic_rmw addi %x, %p : i32, ptr<#test.const_memory_space>
  return
}

// -----

func.func @exchange_in_constant_space(%p: ptr<#test.const_memory_space>, %x: i32) {
  // expected-error @below {{memory space is read-only}}
  %0:2 = ptr.cmpxchg %p, %x, %x : ptr<#test.const_memory_space>, i32
  return
}

// -----

!shared = ptr<#nvvm.memory_space<shared>>

func.func @not_an_llvm_type(%p: !shared, %i: i32, %x: f8E5M2) {
  %0 = ptr.atomic_rmw addi %i, %p : i32, !shared
  %1:2 = ptr.cmpxchg %p, %i, %i : !shared, i32
  // expected-error @below {{type must be LLVM type with size, but got 'f8E5M2'}}
  %2 = ptr.atomic_rmw addf %x, %p : f8E5M2, !shared
  return
}
