// RUN: mlir-opt %s -convert-ptr-to-llvm -split-input-file -verify-diagnostics \
// RUN: | FileCheck %s

llvm.func @malloc(i64) -> !llvm.ptr
func.func private @aligned_alloc()

// CHECK-LABEL: func @declared
//       CHECK:   llvm.call @malloc
func.func @declared(%n: index) -> ptr {
  %p = ptr.alloc %n x f32 : ptr
  return %p : ptr
}

// -----

func.func private @malloc(index) -> ptr

// CHECK-LABEL: func @not_converted
//       CHECK:   llvm.call @malloc.stand_in
func.func @not_converted(%n: index) -> ptr {
  %p = ptr.alloc %n x f32 : ptr
  return %p : ptr
}

// -----

// expected-note @below {{rename this symbol}}
func.func private @malloc(i8) -> ptr

func.func @not_converted_and_of_other_type(%n: index) -> ptr {
  // expected-error @below {{cannot be converted: @malloc must be a function of type '!llvm.func<ptr (i64)>'}}
  %p = ptr.alloc %n x f32 : ptr
  return %p : ptr
}

// -----

// expected-note @below {{rename this symbol}}
llvm.func @free()

func.func @other_type(%p: ptr) {
  // expected-error @below {{@free must be a function of type '!llvm.func<void (ptr)>'}}
  ptr.dealloc %p : ptr
  return
}
