// RUN: mlir-opt %s -finalize-memref-to-llvm -verify-diagnostics

func.func @tiled(%n: index) {
  // expected-error @below {{cannot be lowered with its layout}}
  // expected-note @below {{-normalize-memrefs removes a layout that is not strided}}
  %m = memref.alloc(%n)[%n] : memref<?xf32, affine_map<(i)[s] -> (i floordiv s, i mod s)>>
  return
}
