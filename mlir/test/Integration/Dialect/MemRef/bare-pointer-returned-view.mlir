// RUN: mlir-opt %s -convert-func-to-llvm=use-bare-ptr-memref-call-conv=1 \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A function returns the aligned pointer of a view.

// CHECK: 7

func.func @tail(%raw: memref<16xi8>) -> memref<2xi32> {
  %c8 = arith.constant 8 : index
  %w = memref.view %raw[%c8][] : memref<16xi8> to memref<2xi32>
  return %w : memref<2xi32>
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %v1 = arith.constant 1 : i32
  %v7 = arith.constant 7 : i32
  %raw = memref.alloc() : memref<16xi8>
  %all = memref.view %raw[%c0][] : memref<16xi8> to memref<4xi32>
  memref.store %v1, %all[%c0] : memref<4xi32>
  memref.store %v7, %all[%c2] : memref<4xi32>
  %w = call @tail(%raw) : (memref<16xi8>) -> memref<2xi32>
  %x = memref.load %w[%c0] : memref<2xi32>
  vector.print %x : i32
  return
}
