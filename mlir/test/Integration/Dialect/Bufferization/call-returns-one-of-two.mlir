// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries" \
// RUN:     -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// REQUIRES: asserts

!t = tensor<i32>

func.func @print(%t: !t) {
  %x = tensor.extract %t[] : !t
  vector.print %x : i32
  return
}

// The select puts both arguments into one alias set.
func.func @first(%a: !t, %b: !t, %c: i1) -> !t {
  %either = arith.select %c, %a, %b : !t
  call @print(%either) : (!t) -> ()
  return %a : !t
}

func.func @main() {
  %false = arith.constant false
  %a = arith.constant dense<1> : !t
  %b = arith.constant dense<2> : !t
  // CHECK: 2
  %r = call @first(%a, %b, %false) : (!t, !t, i1) -> !t
  // CHECK-NEXT: 1
  call @print(%r) : (!t) -> ()
  return
}
