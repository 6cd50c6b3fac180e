// RUN: mlir-opt %s -split-input-file -convert-ptr-to-emitc -verify-diagnostics

// expected-error @below {{'ptr<#test.freeable>' is not a plain address}}
func.func @fat(%p: ptr<#test.freeable>) {
  return
}

// -----

// expected-error @below {{C has no type 'ptr<#test.freeable>'}}
%size = ptr.type_offset ptr<#test.freeable> : index
