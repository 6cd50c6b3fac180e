// RUN: mlir-opt %s -verify-roundtrip -canonicalize -forward-memref-stores \
// RUN:     -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: @nothing_new
//  CHECK-NEXT:   %[[A:.*]] = ptr.assume_alignment %arg0, 16 : ptr
//  CHECK-NEXT:   %[[B:.*]] = ptr.assume_alignment %[[A]], 64 : ptr
//  CHECK-NEXT:   return %[[B]]
func.func @nothing_new(%p: ptr) -> ptr {
  %0 = ptr.assume_alignment %p, 1 : ptr
  %1 = ptr.assume_alignment %0, 16 : ptr
  %2 = ptr.assume_alignment %1, 64 : ptr
  %3 = ptr.assume_alignment %2, 32 : ptr
  return %3 : ptr
}

// CHECK-LABEL: @distinct
//  CHECK-NEXT:   ptr.assume_distinct %arg0, %arg1 : ptr, ptr
//       CHECK:   return %arg2
func.func @distinct(%p: ptr, %q: ptr, %x: f32, %y: f32) -> f32 {
  %a, %b = ptr.assume_distinct %p, %q : ptr, ptr
  %aligned = ptr.assume_alignment %a, 16 : ptr
  ptr.store %x, %a : f32, ptr
  ptr.store %y, %b : f32, ptr
  %loaded = ptr.load %aligned : ptr -> f32
  return %loaded : f32
}

// CHECK-LABEL: @may_alias
//       CHECK:   ptr.load
func.func @may_alias(%p: ptr, %q: ptr, %x: f32, %y: f32) -> f32 {
  ptr.store %x, %p : f32, ptr
  ptr.store %y, %q : f32, ptr
  %loaded = ptr.load %p : ptr -> f32
  return %loaded : f32
}

// -----

func.func @alignment_of_three(%p: ptr) {
  // expected-error @below {{expected a power of two up to 2^32 as the alignment}}
  %0 = ptr.assume_alignment %p, 3 : ptr
  return
}

// -----

// expected-error @below {{expected at least one operand}}
"ptr.assume_distinct"() : () -> ()
