// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:     -finalize-memref-to-llvm -convert-func-to-llvm

// expected-error @below {{redefinition of reserved function 'free' of different type '!llvm.func<void (i32)>' is prohibited}}
func.func private @free(i32)

func.func @release(%m: memref<f32>) {
  memref.dealloc %m : memref<f32>
  return
}

// -----

// expected-error @below {{'free' is needed as the name of a function of type '!llvm.func<void (ptr)>'}}
llvm.mlir.global external @free() : i32

func.func @release(%m: memref<f32>) {
  memref.dealloc %m : memref<f32>
  return
}
