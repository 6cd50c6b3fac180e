// RUN: mlir-opt %s -split-input-file -test-data-layout-query -verify-diagnostics | FileCheck %s

// CHECK-LABEL: @size
func.func @size() {
  // CHECK: alignment = 8
  // CHECK-SAME: bitsize = 128
  "test.data_layout_query"() : () -> ptr<#test.freeable>
  return
}

// -----

func.func @from_integer(%i: i64) {
  // expected-error @below {{cannot make a pointer in #test.freeable, which must know its allocation}}
  %p = ptr.cast_int %i : i64 to ptr<#test.freeable>
  return
}

// -----

func.func @from_thin(%p: ptr) {
  // expected-error @below {{cannot make a pointer in #test.freeable}}
  %q = ptr.cast %p : ptr to ptr<#test.freeable>
  return
}
