// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// RUN:     -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops" \
// RUN: | FileCheck %s --check-prefix=IR

!t = tensor<i32>

func.func @print(%t: !t) {
  %x = tensor.extract %t[] : !t
  vector.print %x : i32
  return
}

// IR-LABEL: func @for_new
// IR-NOT: memref.copy
// IR: return
func.func @for_new(%t: !t, %x: i32, %n: index) -> !t {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %t) -> !t {
    %new = tensor.from_elements %x : !t
    scf.yield %new : !t
  }
  return %r : !t
}

// IR-LABEL: func @while_new
// IR-NOT: memref.copy
// IR: return
func.func @while_new(%t: !t, %u: !t, %x: i32) {
  %true = arith.constant true
  %false = arith.constant false
  scf.while (%again = %true, %a = %t) : (i1, !t) -> () {
    %w = tensor.insert %x into %a[] : !t
    func.call @print(%w) : (!t) -> ()
    scf.condition(%again)
  } do {
    %new = tensor.from_elements %x : !t
    scf.yield %false, %new : i1, !t
  }
  return
}

func.func @for_constant(%t: !t, %u: !t, %x: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%a = %t) -> !t {
    %w = tensor.insert %x into %a[] : !t
    func.call @print(%w) : (!t) -> ()
    %constant = arith.constant dense<3> : !t
    scf.yield %constant : !t
  }
  call @print(%r) : (!t) -> ()
  return
}

func.func @for_twice(%t: !t, %u: !t, %x: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %k4 = arith.constant 4 : i32
  %a, %b = scf.for %i = %c0 to %c1 step %c1 iter_args(%p = %t, %q = %u) -> (!t, !t) {
    %new = tensor.from_elements %k4 : !t
    scf.yield %new, %new : !t, !t
  }
  %w = tensor.insert %x into %a[] : !t
  call @print(%w) : (!t) -> ()
  call @print(%b) : (!t) -> ()
  return
}

func.func @while_constant(%t: !t, %u: !t, %x: i32) {
  %true = arith.constant true
  %false = arith.constant false
  scf.while (%again = %true, %a = %t) : (i1, !t) -> () {
    %w = tensor.insert %x into %a[] : !t
    func.call @print(%w) : (!t) -> ()
    scf.condition(%again)
  } do {
    %constant = arith.constant dense<3> : !t
    scf.yield %false, %constant : i1, !t
  }
  return
}

func.func @while_outer(%t: !t, %u: !t, %x: i32) {
  %true = arith.constant true
  %false = arith.constant false
  scf.while (%again = %true, %a = %t) : (i1, !t) -> () {
    %w = tensor.insert %x into %a[] : !t
    func.call @print(%w) : (!t) -> ()
    scf.condition(%again)
  } do {
    scf.yield %false, %u : i1, !t
  }
  call @print(%u) : (!t) -> ()
  return
}

func.func @while_twice(%t: !t, %u: !t, %x: i32) {
  %true = arith.constant true
  %false = arith.constant false
  scf.while (%again = %true, %a = %t, %b = %u) : (i1, !t, !t) -> () {
    %w = tensor.insert %x into %a[] : !t
    func.call @print(%w) : (!t) -> ()
    func.call @print(%b) : (!t) -> ()
    scf.condition(%again)
  } do {
    %k4 = arith.constant 4 : i32
    %new = tensor.from_elements %k4 : !t
    scf.yield %false, %new, %new : i1, !t, !t
  }
  return
}

func.func @main() {
  %t = arith.constant dense<1> : !t
  %k2 = arith.constant 2 : i32
  %k9 = arith.constant 9 : i32
  %u = tensor.from_elements %k2 : !t
  // CHECK: 9
  // CHECK-NEXT: 9
  // CHECK-NEXT: 3
  call @for_constant(%t, %u, %k9) : (!t, !t, i32) -> ()
  // CHECK-NEXT: 9
  // CHECK-NEXT: 4
  call @for_twice(%t, %u, %k9) : (!t, !t, i32) -> ()
  // CHECK-NEXT: 9
  // CHECK-NEXT: 9
  call @while_constant(%t, %u, %k9) : (!t, !t, i32) -> ()
  // CHECK-NEXT: 9
  // CHECK-NEXT: 9
  // CHECK-NEXT: 2
  call @while_outer(%t, %u, %k9) : (!t, !t, i32) -> ()
  // CHECK-NEXT: 9
  // CHECK-NEXT: 2
  // CHECK-NEXT: 9
  // CHECK-NEXT: 4
  call @while_twice(%t, %u, %k9) : (!t, !t, i32) -> ()
  return
}
