// RUN: mlir-opt %s -convert-memref-to-spirv -split-input-file -verify-diagnostics

func.func @null() {
  // expected-error @below {{failed to legalize operation 'memref.null'}}
  %0 = memref.null : memref<4xf32, #spirv.storage_class<StorageBuffer>>
  return
}

// -----

func.func @is_null(%m: memref<4xf32, #spirv.storage_class<StorageBuffer>>) -> i1 {
  // expected-error @below {{failed to legalize operation 'memref.is_null'}}
  %0 = memref.is_null %m : memref<4xf32, #spirv.storage_class<StorageBuffer>>
  return %0 : i1
}

// -----

func.func @address_of_null() -> index {
  // expected-error @below {{failed to legalize operation 'memref.null'}}
  %0 = memref.null : memref<4xf32, #spirv.storage_class<CrossWorkgroup>>
  %1 = memref.extract_aligned_pointer_as_index %0
      : memref<4xf32, #spirv.storage_class<CrossWorkgroup>> -> index
  return %1 : index
}
