// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN: | FileCheck %s --check-prefix=IR

// IR-LABEL: func @defined_in_the_cycle
// IR-NOT: memref.copy
// IR: return
func.func @defined_in_the_cycle(%x: i32, %c: i1) {
  cf.br ^loop
^loop:
  %t = tensor.from_elements %x : tensor<i32>
  %old = tensor.extract %t[] : tensor<i32>
  scf.if %c {
    %w = tensor.insert %old into %t[] : tensor<i32>
    %new = tensor.extract %w[] : tensor<i32>
    vector.print %new : i32
  }
  cf.cond_br %c, ^loop, ^end
^end:
  return
}

// CHECK: 1
// CHECK-NEXT: 9
// CHECK-NEXT: 1
// CHECK-NEXT: 9
func.func @main() {
  %k1 = arith.constant 1 : i32
  %k9 = arith.constant 9 : i32
  %true = arith.constant true
  %false = arith.constant false
  %t = tensor.from_elements %k1 : tensor<i32>
  cf.br ^loop(%true : i1)
^loop(%again: i1):
  %old = tensor.extract %t[] : tensor<i32>
  vector.print %old : i32
  scf.if %true {
    %w = tensor.insert %k9 into %t[] : tensor<i32>
    %new = tensor.extract %w[] : tensor<i32>
    vector.print %new : i32
  }
  cf.cond_br %again, ^loop(%false : i1), ^end
^end:
  return
}
