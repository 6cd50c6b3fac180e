// RUN: mlir-opt %s -split-input-file -verify-diagnostics

// expected-error @below {{expected attribute value}}
func.func private @empty(ptr<>)

// -----

// expected-error @below {{expected '>' in ptr type}}
func.func private @two_spaces(ptr<1, 2>)

// -----

// expected-error @below {{unknown type `address` in dialect `ptr`}}
func.func private @unknown(!ptr.address)
