// RUN: mlir-opt %s -split-input-file -convert-ptr-to-emitc -verify-diagnostics

func.func @extended() {
  // expected-error @below {{cannot be converted: C has no type 'f80'}}
  %size = ptr.type_offset f80 : index
  return
}

// -----

func.func @tensor(%p: ptr) {
  // expected-error @below {{cannot be converted: C has no type 'tensor<4xf32>'}}
  %v = ptr.load %p : ptr -> tensor<4xf32>
  ptr.store %v, %p : tensor<4xf32>, ptr
  return
}

// -----

func.func @constant() {
  // expected-error @below {{its value is neither null nor an address}}
  %p = ptr.constant "somewhere" : ptr
  return
}
