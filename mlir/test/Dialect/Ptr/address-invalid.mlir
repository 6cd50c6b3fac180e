// RUN: mlir-opt %s -split-input-file -verify-diagnostics

func.func @null_of_other_type() {
  // expected-error @below {{invalid kind of type specified}}
  %0 = ptr.constant #ptr.null : i64
  return
}

// -----

func.func @cast_int_of_two_pointers(%p: ptr) {
  // expected-error @below {{must convert between a pointer and an integer, not 'ptr' and 'ptr<1>'}}
  %0 = ptr.cast_int %p : ptr to ptr<1>
  return
}

// -----

func.func @cast_int_of_two_integers(%i: i64) {
  // expected-error @below {{must convert between a pointer and an integer, not 'i64' and 'index'}}
  %0 = ptr.cast_int %i : i64 to index
  return
}

// -----

func.func @signed_comparison(%p: ptr) {
  // expected-error @below {{expected string or keyword containing one of the following enum values}}
  %0 = ptr.cmp slt, %p, %p : ptr
  return
}

// -----

func.func @comparison_across_spaces(%p: ptr, %q: ptr<1>) {
  // expected-error @below {{requires all operands to have the same type}}
  %0 = "ptr.cmp"(%p, %q) {predicate = 0 : i32} : (ptr, ptr<1>) -> i1
  return
}

// -----

func.func @space_forbids_cast(%p: ptr) {
  // expected-error @below {{memory space doesn't allow addrspace casts}}
  %0 = ptr.cast %p : ptr to ptr<#test.const_memory_space>
  return
}

// -----

func.func @space_forbids_cast_int(%p: ptr<#test.const_memory_space>) {
  // expected-error @below {{memory space doesn't allow int-ptr casts}}
  %0 = ptr.cast_int %p : ptr<#test.const_memory_space> to i64
  return
}
