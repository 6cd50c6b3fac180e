// RUN: mlir-opt %s -convert-func-to-llvm -split-input-file -verify-diagnostics
// RUN: mlir-opt %s -convert-to-llvm -split-input-file -verify-diagnostics
// RUN: mlir-opt %s -convert-to-llvm=dynamic -split-input-file -verify-diagnostics

// expected-error @below {{cannot pass 'memref<?xi8>' as a bare pointer}}
func.func private @dynamic_size(memref<?xi8>) attributes {llvm.bareptr}

// -----

func.func private @bare(memref<2xi8>) attributes {llvm.bareptr}

func.func @address() -> ((memref<2xi8>) -> ()) {
  // expected-error @below {{cannot take the address of a function with 'llvm.bareptr': indirect calls pass descriptors}}
  %f = func.constant @bare : (memref<2xi8>) -> ()
  return %f : (memref<2xi8>) -> ()
}
