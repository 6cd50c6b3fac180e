// RUN: mlir-opt %s -convert-scf-to-cf -convert-bufferization-to-memref \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The lowering of a clone needs no later lowering of scf, and still keeps a
// caller's null.

func.func @clone_twice(%m: memref<?xi32>) -> memref<?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %first = bufferization.clone %m : memref<?xi32> to memref<?xi32>
  %last = scf.for %i = %c0 to %c1 step %c1 iter_args(%old = %first) -> memref<?xi32> {
    %new = bufferization.clone %old : memref<?xi32> to memref<?xi32>
    memref.dealloc %old : memref<?xi32>
    scf.yield %new : memref<?xi32>
  }
  return %last : memref<?xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %seven = arith.constant 7 : i32
  %buffer = memref.alloca(%c3) : memref<?xi32>
  memref.store %seven, %buffer[%c0] : memref<?xi32>
  %copy = call @clone_twice(%buffer) : (memref<?xi32>) -> memref<?xi32>
  %x = memref.load %copy[%c0] : memref<?xi32>
  // CHECK: 7
  vector.print %x : i32
  memref.dealloc %copy : memref<?xi32>

  %null = memref.null(%c3) : memref<?xi32>
  %none = call @clone_twice(%null) : (memref<?xi32>) -> memref<?xi32>
  %isNull = memref.is_null %none : memref<?xi32>
  // CHECK-NEXT: 1
  vector.print %isNull : i1
  %size = memref.dim %none, %c0 : memref<?xi32>
  // CHECK-NEXT: 3
  vector.print %size : index
  return
}
