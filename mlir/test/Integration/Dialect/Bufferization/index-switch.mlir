// RUN: mlir-opt %s -one-shot-bufferize \
// RUN:     -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// CHECK: 1
// CHECK-NEXT: 9
func.func @write_to_yielded(%n: index) {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c9 = arith.constant 9 : i32
  %t = tensor.from_elements %c1, %c1 : tensor<2xi32>
  %u = tensor.from_elements %c2, %c2 : tensor<2xi32>
  %r = scf.index_switch %n -> tensor<2xi32>
  case 1 {
    scf.yield %t : tensor<2xi32>
  }
  default {
    scf.yield %u : tensor<2xi32>
  }
  %w = tensor.insert %c9 into %t[%n] : tensor<2xi32>
  %old = tensor.extract %r[%n] : tensor<2xi32>
  %new = tensor.extract %w[%n] : tensor<2xi32>
  vector.print %old : i32
  vector.print %new : i32
  return
}

// CHECK: 2
// CHECK-NEXT: 9
func.func @write_to_result(%n: index) {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c9 = arith.constant 9 : i32
  %t = tensor.from_elements %c1, %c1 : tensor<2xi32>
  %u = tensor.from_elements %c2, %c2 : tensor<2xi32>
  %r = scf.index_switch %n -> tensor<2xi32>
  case 1 {
    scf.yield %t : tensor<2xi32>
  }
  default {
    scf.yield %u : tensor<2xi32>
  }
  %w = tensor.insert %c9 into %r[%n] : tensor<2xi32>
  %old = tensor.extract %u[%n] : tensor<2xi32>
  %new = tensor.extract %w[%n] : tensor<2xi32>
  vector.print %old : i32
  vector.print %new : i32
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  call @write_to_yielded(%c1) : (index) -> ()
  call @write_to_result(%c0) : (index) -> ()
  return
}
