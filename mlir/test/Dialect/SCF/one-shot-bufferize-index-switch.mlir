// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries | FileCheck %s

// CHECK-LABEL: func @result_read_after_write
//       CHECK:   memref.copy
func.func @result_read_after_write(%t: tensor<2xi32>, %u: tensor<2xi32>, %n: index, %x: i32)
    -> (tensor<2xi32>, i32) {
  %r = scf.index_switch %n -> tensor<2xi32>
  case 1 {
    scf.yield %t : tensor<2xi32>
  }
  default {
    scf.yield %u : tensor<2xi32>
  }
  %w = tensor.insert %x into %t[%n] : tensor<2xi32>
  %y = tensor.extract %r[%n] : tensor<2xi32>
  return %w, %y : tensor<2xi32>, i32
}

// CHECK-LABEL: func @result_read_before_write
//   CHECK-NOT:   memref.copy
func.func @result_read_before_write(%t: tensor<2xi32>, %u: tensor<2xi32>, %n: index, %x: i32)
    -> (tensor<2xi32>, i32) {
  %r = scf.index_switch %n -> tensor<2xi32>
  case 1 {
    scf.yield %t : tensor<2xi32>
  }
  default {
    scf.yield %u : tensor<2xi32>
  }
  %y = tensor.extract %r[%n] : tensor<2xi32>
  %w = tensor.insert %x into %t[%n] : tensor<2xi32>
  return %w, %y : tensor<2xi32>, i32
}
