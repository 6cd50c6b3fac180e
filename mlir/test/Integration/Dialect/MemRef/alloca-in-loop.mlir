// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -inline -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -inline -convert-vector-to-scf -finalize-memref-to-llvm \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Each loop would overflow the stack if its iterations released nothing.

memref.global "private" @ones : memref<4x64xi32> = dense<1>

func.func private @through_the_stack(%i: index, %x: i32) -> i32 {
  %c1024 = arith.constant 1024 : index
  %m = memref.alloca() : memref<1024xi32>
  %j = arith.remui %i, %c1024 : index
  memref.store %x, %m[%j] : memref<1024xi32>
  %y = memref.load %m[%j] : memref<1024xi32>
  return %y : i32
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c1024 = arith.constant 1024 : index
  %n = arith.constant 100000 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32

  // CHECK: 100000
  %inlined = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> i32 {
    %x = func.call @through_the_stack(%i, %one) : (index, i32) -> i32
    %next = arith.addi %sum, %x : i32
    scf.yield %next : i32
  }
  vector.print %inlined : i32

  // The lowering of the transfer allocates a buffer for the vector.
  // CHECK-NEXT: 100000
  %ones = memref.get_global @ones : memref<4x64xi32>
  %staged = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> i32 {
    %row = arith.andi %i, %c1 : index
    %v = vector.transfer_read %ones[%row, %c0], %zero : memref<4x64xi32>, vector<4x64xi32>
    %x = vector.extract %v[2, 5] : i32 from vector<4x64xi32>
    %next = arith.addi %sum, %x : i32
    scf.yield %next : i32
  }
  vector.print %staged : i32

  // CHECK-NEXT: 100000
  %dynamic = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> i32 {
    %j = arith.remui %i, %c1024 : index
    %size = arith.addi %j, %c1 : index
    %m = memref.alloca(%size) : memref<?xi32>
    memref.store %one, %m[%j] : memref<?xi32>
    %x = memref.load %m[%j] : memref<?xi32>
    %next = arith.addi %sum, %x : i32
    scf.yield %next : i32
  }
  vector.print %dynamic : i32
  return
}
