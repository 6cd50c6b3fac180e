// RUN: mlir-opt %s -convert-ptr-to-llvm -split-input-file -verify-diagnostics

func.func @unknown_space(%p: ptr<#gpu.address_space<private>>) {
  // expected-error @below {{'ptr<#gpu.address_space<private>>' has no LLVM equivalent here}}
  // expected-note @below {{needs the conversion for its target}}
  %0 = ptr.load %p : ptr<#gpu.address_space<private>> -> f32
  return
}

// -----

func.func @space_that_no_memref_has() {
  // expected-error @below {{'ptr<f32>' has no LLVM equivalent here}}
  // expected-note @below {{needs the conversion for its target}}
  %0 = ptr.constant #ptr.null : ptr<f32>
  return
}

// -----

func.func @tiled(%m: memref<4xf32, affine_map<(i) -> (i floordiv 2, i mod 2)>>) {
  // expected-error @below {{has no LLVM equivalent here}}
  // expected-note @below {{a layout must be strided}}
  %0 = ptr.from_memref %m : memref<4xf32, affine_map<(i) -> (i floordiv 2, i mod 2)>> -> ptr
  return
}

// -----

func.func @unsized() {
  // expected-error @below {{'!llvm.void' has no LLVM equivalent here}}
  %0 = ptr.type_offset !llvm.void : index
  return
}

// -----

func.func @atomic_vector(%p: ptr) {
  // expected-error @below {{'vector<2xf32>' has no LLVM equivalent here}}
  %0 = ptr.load %p atomic acquire alignment = 8 : ptr -> vector<2xf32>
  return
}

// -----

func.func @atomic_bit(%p: ptr, %bit: i1) {
  // expected-error @below {{'i1' has no LLVM equivalent here}}
  ptr.store %bit, %p atomic release alignment = 1 : i1, ptr
  return
}
