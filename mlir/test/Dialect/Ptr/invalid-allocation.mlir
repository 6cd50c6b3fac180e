// RUN: mlir-opt %s -split-input-file -verify-diagnostics

// expected-error @below {{expected the initial value to be a 1-D tensor of 3 x 'i32', not 'tensor<2xi32>'}}
ptr.global @short [3 x i32] : ptr = dense<1> : tensor<2xi32>

// -----

// expected-error @below {{cannot be external and have an initial value}}
ptr.global external @both [2 x i32] : ptr = dense<1> : tensor<2xi32>

// -----

func.func @not_a_global() {
  // expected-error @below {{@not_a_global is not a ptr.global}}
  %p = ptr.address_of @not_a_global : ptr
  return
}

// -----

ptr.global @shared [2 x i32] : ptr<3>
// expected-error @below {{expected the type of the global, 'ptr<3>', not 'ptr'}}
%p = ptr.address_of @shared : ptr

// -----

%n = arith.constant 1 : index
// expected-error @below {{must be in an op with an automatic allocation scope}}
%p = ptr.alloca %n x i32 : ptr

// -----

func.func @alignment_of_three(%n: index) {
  // expected-error @below {{whose value is a power of two up to 2^32}}
  %0 = ptr.alloc %n x f32 alignment = 3 : ptr
  return
}

// -----

func.func @array_of_tensors(%n: index) {
  // expected-error @below {{attribute 'elementType' failed to satisfy constraint}}
  %0 = ptr.alloc %n x tensor<4xf32> : ptr
  return
}
