// RUN: mlir-opt %s -canonicalize=region-simplify=disabled | FileCheck %s

// CHECK-LABEL: func @tensor_of_constants
// CHECK: tensor.from_elements
func.func @tensor_of_constants() -> tensor<1xptr> {
  %null = ptr.constant #ptr.null : ptr
  %0 = tensor.from_elements %null : tensor<1xptr>
  return %0 : tensor<1xptr>
}

// CHECK-LABEL: func @cycle_of_casts
// CHECK-COUNT-2: ptr.cast
func.func @cycle_of_casts(%p: ptr) -> ptr {
  return %p : ptr
^dead:
  %a = ptr.cast %b : ptr<1> to ptr
  %b = ptr.cast %a : ptr to ptr<1>
  return %a : ptr
}
