// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s \
// RUN:     -one-shot-bufferize="bufferize-function-boundaries test-analysis-only" \
// RUN: | FileCheck %s --check-prefix=IR

!one = tensor<1xi32>
!two = tensor<2xi32>

func.func @print(%t: !two) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0], %pad : !two, vector<2xi32>
  vector.print %v : vector<2xi32>
  return
}

// IR-LABEL: func @same_slice
// IR: tensor.extract_slice {{.*}} ["true", "none"]
// IR-NEXT: linalg.fill {__inplace_operands_attr__ = ["none", "true"]}
func.func @same_slice(%t: !two, %x: i32, %j: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c0 to %c2 step %c1 {
    %old = tensor.extract_slice %t[%j] [1] [1] : !two to !one
    %new = linalg.fill ins(%x : i32) outs(%old : !one) -> !one
    %u = tensor.insert_slice %new into %t[%j] [1] [1] : !one into !two
    func.call @print(%u) : (!two) -> ()
  }
  return
}

func.func @each_slice(%t: !two, %x: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c0 to %c2 step %c1 {
    %old = tensor.extract_slice %t[%i] [1] [1] : !two to !one
    %new = linalg.fill ins(%x : i32) outs(%old : !one) -> !one
    %u = tensor.insert_slice %new into %t[%i] [1] [1] : !one into !two
    func.call @print(%u) : (!two) -> ()
  }
  return
}

func.func @with_branches(%t: !two, %x: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  cf.br ^loop(%c0 : index)
^loop(%i: index):
  %old = tensor.extract_slice %t[%i] [1] [1] : !two to !one
  %new = linalg.fill ins(%x : i32) outs(%old : !one) -> !one
  %u = tensor.insert_slice %new into %t[%i] [1] [1] : !one into !two
  call @print(%u) : (!two) -> ()
  %next = arith.addi %i, %c1 : index
  %again = arith.cmpi ult, %next, %c2 : index
  cf.cond_br %again, ^loop(%next : index), ^end
^end:
  return
}

func.func @main() {
  %k1 = arith.constant 1 : i32
  %k9 = arith.constant 9 : i32

  // CHECK: ( 9, 1 )
  // CHECK-NEXT: ( 1, 9 )
  %t = tensor.from_elements %k1, %k1 : !two
  call @each_slice(%t, %k9) : (!two, i32) -> ()

  // CHECK-NEXT: ( 9, 1 )
  // CHECK-NEXT: ( 1, 9 )
  %u = tensor.from_elements %k1, %k1 : !two
  call @with_branches(%u, %k9) : (!two, i32) -> ()
  return
}
