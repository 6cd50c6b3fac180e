// RUN: mlir-opt %s -split-input-file -verify-diagnostics

func.func @from_other_space(%m: memref<4xf32, 1>) {
  // expected-error @below {{expected the pointer of 'memref<4xf32, 1>' to be 'ptr<1>', not 'ptr'}}
  %0 = ptr.from_memref %m : memref<4xf32, 1> -> ptr
  return
}

// -----

func.func @to_other_space(%p: ptr<1>) {
  // expected-error @below {{expected the pointer of 'memref<4xf32>' to be 'ptr', not 'ptr<1>'}}
  %0 = ptr.to_memref %p : ptr<1> -> memref<4xf32>
  return
}

// -----

func.func @first_of_tiled(%m: memref<4xf32, affine_map<(i) -> (i floordiv 2, i mod 2)>>) {
  // expected-error @below {{needs a strided layout to find the first element}}
  %0 = ptr.from_memref first_element %m : memref<4xf32, affine_map<(i) -> (i floordiv 2, i mod 2)>> -> ptr
  return
}

// -----

func.func @missing_size(%p: ptr) {
  // expected-error @below {{needs one operand for each dynamic size: expected 1, got 0}}
  %0 = ptr.to_memref %p : ptr -> memref<?xf32>
  return
}

// -----

func.func @missing_symbol(%p: ptr, %n: index) {
  // expected-error @below {{needs one operand for each layout symbol: expected 2, got 1}}
  %0 = ptr.to_memref %p[%n] : ptr -> memref<4xf32, strided<[?], offset: ?>>
  return
}

// -----

func.func @unranked(%p: ptr) {
  // expected-error @below {{result #0 must be strided memref}}
  %0 = "ptr.to_memref"(%p) {operandSegmentSizes = array<i32: 1, 0, 0, 0>} : (ptr) -> memref<*xf32>
  return
}
