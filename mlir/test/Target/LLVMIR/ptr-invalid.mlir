// RUN: mlir-translate -mlir-to-llvmir -split-input-file -verify-diagnostics %s

llvm.func @not_an_llvm_address_space() {
  // expected-error @+2 {{cannot be translated: 'ptr' is not in an LLVM address space}}
  // expected-error @+1 {{LLVM Translation failed for operation: ptr.constant}}
  %null = ptr.constant #ptr.null : ptr
  llvm.return
}

// -----

llvm.func @size_of_a_pointer() {
  // expected-error @+2 {{cannot be translated: 'ptr' is not an LLVM type}}
  // expected-error @+1 {{LLVM Translation failed for operation: ptr.type_offset}}
  %size = ptr.type_offset ptr : i32
  llvm.return
}
