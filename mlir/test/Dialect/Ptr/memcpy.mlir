// RUN: mlir-opt %s -verify-roundtrip -canonicalize -forward-memref-stores \
// RUN:     -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: @no_change
//  CHECK-NEXT:   ptr.memcpy %arg0, %arg1, %arg2 x f32 : ptr, ptr<3>
//  CHECK-NEXT:   return
func.func @no_change(%p: ptr, %q: ptr<3>, %n: index) {
  %zero = arith.constant 0 : index
  ptr.memcpy %p, %q, %n x f32 : ptr, ptr<3>
  ptr.memcpy %p, %q, %zero x f32 : ptr, ptr<3>
  ptr.memcpy %p, %p, %n x f32 : ptr, ptr
  return
}

// CHECK-LABEL: @writes_only_its_target
//       CHECK:   ptr.memcpy
//  CHECK-NEXT:   %[[NEW:.*]] = ptr.load %arg0
//  CHECK-NEXT:   return %[[NEW]], %arg3
func.func @writes_only_its_target(%p: ptr, %q: ptr {llvm.noalias}, %n: index, %x: f32)
    -> (f32, f32) {
  ptr.store %x, %p : f32, ptr
  ptr.store %x, %q : f32, ptr
  ptr.memcpy %p, %q, %n x f32 : ptr, ptr
  %a = ptr.load %p : ptr -> f32
  %b = ptr.load %q : ptr -> f32
  return %a, %b : f32, f32
}

// -----

!constant = ptr<#test.const_memory_space>

func.func @to_constant_space(%p: ptr, %q: !constant, %n: index) {
  ptr.memcpy %p, %q, %n x f32 : ptr, !constant
  // expected-error @below {{memory space is read-only}}
  ptr.memcpy %q, %p, %n x f32 : !constant, ptr
  return
}
