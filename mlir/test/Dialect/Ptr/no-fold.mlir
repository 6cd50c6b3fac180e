// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @tensor_of_constants
// CHECK: tensor.from_elements
func.func @tensor_of_constants() -> tensor<1xptr> {
  %null = ptr.constant #ptr.null : ptr
  %0 = tensor.from_elements %null : tensor<1xptr>
  return %0 : tensor<1xptr>
}

// CHECK-LABEL: module @cycle_of_casts
// CHECK-COUNT-2: ptr.cast
module @cycle_of_casts {
  %a = ptr.cast %b : ptr<1> to ptr
  %b = ptr.cast %a : ptr to ptr<1>
  ptr.store %a, %b : ptr, ptr<1>
}
