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

// IR-LABEL: func @only_read
// IR-NOT: memref.alloc
func.func @only_read() -> !t {
  %t = arith.constant dense<3> : !t
  return %t : !t
}

// IR-LABEL: func @constant
// IR: memref.copy
func.func @constant() -> !t {
  %t = arith.constant dense<1> : !t
  return %t : !t
}

// IR-LABEL: func @passed_on
// IR-NOT: memref.alloc
func.func @passed_on() -> !t {
  %t = call @constant() : () -> !t
  call @print(%t) : (!t) -> ()
  return %t : !t
}

// IR-LABEL: func @recursive
func.func @recursive(%again: i1) -> !t {
  %false = arith.constant false
  %r = scf.if %again -> !t {
    %t = func.call @recursive(%false) : (i1) -> !t
    scf.yield %t : !t
  } else {
    %t = arith.constant dense<2> : !t
    scf.yield %t : !t
  }
  return %r : !t
}

func.func @new(%x: i32) -> !t {
  %t = tensor.from_elements %x : !t
  return %t : !t
}

// IR-LABEL: func @write_to_new
// IR-NOT: memref.alloc
// IR: return
func.func @write_to_new(%x: i32) -> !t {
  %t = call @new(%x) : (i32) -> !t
  %w = tensor.insert %x into %t[] : !t
  return %w : !t
}

func.func @write_to_constant(%x: i32) {
  %t = call @passed_on() : () -> !t
  %w = tensor.insert %x into %t[] : !t
  call @print(%w) : (!t) -> ()
  return
}

func.func @unranked() -> tensor<*xi32> {
  %t = arith.constant dense<4> : !t
  %cast = tensor.cast %t : !t to tensor<*xi32>
  return %cast : tensor<*xi32>
}

func.func @main() {
  %true = arith.constant true
  %k9 = arith.constant 9 : i32

  // CHECK: 1
  // CHECK-NEXT: 9
  // CHECK-NEXT: 1
  // CHECK-NEXT: 9
  call @write_to_constant(%k9) : (i32) -> ()
  call @write_to_constant(%k9) : (i32) -> ()

  // CHECK-NEXT: 9
  // CHECK-NEXT: 2
  %t = call @recursive(%true) : (i1) -> !t
  %w = tensor.insert %k9 into %t[] : !t
  call @print(%w) : (!t) -> ()
  %u = call @recursive(%true) : (i1) -> !t
  call @print(%u) : (!t) -> ()

  // CHECK-NEXT: 3
  %read = call @only_read() : () -> !t
  call @print(%read) : (!t) -> ()

  // CHECK-NEXT: 9
  %unranked = call @unranked() : () -> tensor<*xi32>
  %ranked = tensor.cast %unranked : tensor<*xi32> to !t
  %written = tensor.insert %k9 into %ranked[] : !t
  call @print(%written) : (!t) -> ()
  return
}
