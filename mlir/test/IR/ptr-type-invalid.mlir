// RUN: mlir-opt %s -split-input-file -verify-diagnostics

// expected-error @below {{expected attribute value}}
func.func private @empty(ptr<>)

// -----

// expected-error @below {{expected '>' in ptr type}}
func.func private @two_spaces(ptr<1, 2>)

// -----

// expected-error @below {{vector elements must be int/index/float type}}
func.func private @vector(vector<4xptr>)

// -----

// expected-error @below {{expected 'ptr'}}
func.func private @unknown(!ptr.address)
