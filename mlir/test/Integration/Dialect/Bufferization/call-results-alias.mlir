// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries" \
// RUN:     -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries" \
// RUN: | FileCheck %s --check-prefix=IR

!t = tensor<i32>

func.func @print(%t: !t) {
  %x = tensor.extract %t[] : !t
  vector.print %x : i32
  return
}

// IR-LABEL: func @twice
// IR-NOT: memref.alloc
// IR: return
func.func @twice(%t: !t) -> (!t, !t) {
  return %t, %t : !t, !t
}

func.func @new_twice(%x: i32) -> (!t, !t) {
  %t = tensor.from_elements %x : !t
  %a, %b = call @twice(%t) : (!t) -> (!t, !t)
  return %a, %b : !t, !t
}

func.func @recursive(%x: i32, %again: i1) -> (!t, !t) {
  %false = arith.constant false
  scf.if %again {
    %unused:2 = func.call @recursive(%x, %false) : (i32, i1) -> (!t, !t)
  }
  %t = tensor.from_elements %x : !t
  return %t, %t : !t, !t
}

func.func @two(%x: i32) -> (!t, !t) {
  %a = tensor.from_elements %x : !t
  %b = tensor.from_elements %x : !t
  return %a, %b : !t, !t
}

// IR-LABEL: func @write_to_distinct
// IR-NOT: memref.alloc
// IR: return
func.func @write_to_distinct(%x: i32, %y: i32) {
  %a, %b = call @two(%x) : (i32) -> (!t, !t)
  %w = tensor.insert %y into %a[] : !t
  call @print(%w) : (!t) -> ()
  call @print(%b) : (!t) -> ()
  return
}

func.func @write_to_new(%x: i32, %y: i32) {
  %a, %b = call @new_twice(%x) : (i32) -> (!t, !t)
  %w = tensor.insert %y into %a[] : !t
  call @print(%w) : (!t) -> ()
  call @print(%b) : (!t) -> ()
  return
}

func.func @write_to_operand(%x: i32, %y: i32) {
  %t = tensor.from_elements %x : !t
  %a, %b = call @twice(%t) : (!t) -> (!t, !t)
  %w = tensor.insert %y into %a[] : !t
  call @print(%w) : (!t) -> ()
  call @print(%b) : (!t) -> ()
  return
}

func.func @write_to_recursive(%x: i32, %y: i32) {
  %true = arith.constant true
  %a, %b = call @recursive(%x, %true) : (i32, i1) -> (!t, !t)
  %w = tensor.insert %y into %a[] : !t
  call @print(%w) : (!t) -> ()
  call @print(%b) : (!t) -> ()
  return
}

func.func @main() {
  %k1 = arith.constant 1 : i32
  %k9 = arith.constant 9 : i32
  // CHECK: 9
  // CHECK-NEXT: 1
  call @write_to_distinct(%k1, %k9) : (i32, i32) -> ()
  // CHECK-NEXT: 9
  // CHECK-NEXT: 1
  call @write_to_new(%k1, %k9) : (i32, i32) -> ()
  // CHECK-NEXT: 9
  // CHECK-NEXT: 1
  call @write_to_operand(%k1, %k9) : (i32, i32) -> ()
  // CHECK-NEXT: 9
  // CHECK-NEXT: 1
  call @write_to_recursive(%k1, %k9) : (i32, i32) -> ()
  return
}
