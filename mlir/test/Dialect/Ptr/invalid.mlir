// RUN: mlir-opt %s -split-input-file -verify-diagnostics

func.func @constant_of_other_attribute() {
  // expected-error @below {{value must be a #ptr.null or a #ptr.address}}
  %0 = ptr.constant "text" : ptr
  return
}

// -----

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

func.func @float_offset(%p: ptr, %f: f32) {
  // expected-error @below {{operand #1 must be signless integer or index}}
  %0 = ptr.ptr_add %p, %f : ptr, f32
  return
}

// -----

func.func @load_of_tensor(%p: ptr) {
  // expected-error @below {{result #0 must be type that can be stored in memory}}
  %0 = ptr.load %p : ptr -> tensor<4xf32>
  return
}

// -----

func.func @size_of_function() {
  // expected-error @below {{attribute 'elementType' failed to satisfy constraint}}
  %0 = ptr.type_offset () -> () : index
  return
}

// -----

func.func @alignment_of_three(%p: ptr) {
  // expected-error @below {{whose value is a power of two up to 2^32}}
  %0 = ptr.load %p alignment = 3 : ptr -> f32
  return
}

// -----

func.func @alignment_of_zero(%p: ptr) {
  // expected-error @below {{whose value is a power of two up to 2^32}}
  ptr.store %p, %p alignment = 0 : ptr, ptr
  return
}
