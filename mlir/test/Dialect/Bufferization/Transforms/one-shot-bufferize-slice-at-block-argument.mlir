// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries | FileCheck %s
// REQUIRES: asserts

// CHECK-LABEL: func @slice_at_block_argument
// CHECK-NOT: memref.alloc
// CHECK: linalg.fill
func.func @slice_at_block_argument(%t: tensor<8xi32>, %x: i32, %i: index) -> tensor<8xi32> {
  cf.br ^update(%i : index)
^update(%j: index):
  %old = tensor.extract_slice %t[%j] [2] [1] : tensor<8xi32> to tensor<2xi32>
  %new = linalg.fill ins(%x : i32) outs(%old : tensor<2xi32>) -> tensor<2xi32>
  %u = tensor.insert_slice %new into %t[%j] [2] [1] : tensor<2xi32> into tensor<8xi32>
  return %u : tensor<8xi32>
}
