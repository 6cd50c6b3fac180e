// RUN: mlir-opt %s -split-input-file \
// RUN:     -convert-func-to-llvm=use-bare-ptr-memref-call-conv \
// RUN:     -expand-realloc -canonicalize -finalize-memref-to-llvm \
// RUN: | FileCheck %s
// RUN: mlir-opt %s -split-input-file -expand-realloc \
// RUN:     -convert-func-to-llvm -finalize-memref-to-llvm \
// RUN: | FileCheck %s --check-prefix=DESCRIPTORS

// DESCRIPTORS-NOT: {{aligned_alloc|llvm.single_pointers}}

// The allocation is made after the functions are converted.
// CHECK-LABEL: module attributes {llvm.single_pointers}
//       CHECK: func @grown
//       CHECK:   llvm.call @aligned_alloc
func.func @grown(%old: memref<4xf32>) -> memref<8xf32> {
  %m = memref.realloc %old {alignment = 64} : memref<4xf32> to memref<8xf32>
  return %m : memref<8xf32>
}

func.func private @elsewhere(memref<f32>)

// CHECK-LABEL: func @passed
//       CHECK:   llvm.call @aligned_alloc
//       CHECK:   llvm.call @malloc
func.func @passed() {
  %aligned = memref.alloc() {alignment = 64} : memref<f32>
  call @elsewhere(%aligned) : (memref<f32>) -> ()
  %plain = memref.alloc() : memref<f32>
  call @elsewhere(%plain) : (memref<f32>) -> ()
  return
}

// CHECK-LABEL: func @not_passed
//       CHECK:   llvm.call @malloc
func.func @not_passed(%x: f32) -> f32 {
  %m = memref.alloc() {alignment = 64} : memref<f32>
  memref.store %x, %m[] : memref<f32>
  %y = memref.load %m[] : memref<f32>
  memref.dealloc %m : memref<f32>
  return %y : f32
}

// CHECK-LABEL: func @small_alignment
//       CHECK:   %[[ALIGNMENT:.*]] = llvm.mlir.constant(16 : i64)
//       CHECK:   llvm.call @aligned_alloc(%[[ALIGNMENT]],
func.func @small_alignment() -> memref<f32> {
  %m = memref.alloc() {alignment = 2} : memref<f32>
  return %m : memref<f32>
}

// -----

// CHECK-LABEL: module attributes {llvm.single_pointers}
//       CHECK:   llvm.call @aligned_alloc
func.func @only_an_indirect_call(%release: (memref<f32>) -> ()) {
  %m = memref.alloc() {alignment = 64} : memref<f32>
  call_indirect %release(%m) : (memref<f32>) -> ()
  return
}

// -----

// CHECK-LABEL: module {
//       CHECK:   llvm.call @malloc
func.func @no_memref_in_a_signature() -> index {
  %m = memref.alloc() {alignment = 64} : memref<f32>
  %address = memref.extract_aligned_pointer_as_index %m : memref<f32> -> index
  return %address : index
}
