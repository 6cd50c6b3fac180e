// RUN: mlir-opt %s -verify-diagnostics

func.func @no_element_type(%p: ptr) {
  // expected-error @below {{expected 'varType' after an opaque pointer}}
  %0 = acc.copyin varPtr(%p : ptr) -> ptr
  return
}
