// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr -convert-scf-to-cf \
// RUN:     -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-translate -mlir-to-llvmir \
// RUN: | opt -O2 -force-vector-width=4 -S | FileCheck %s

// LLVM makes a version of the loop for a stride of 1, and vectorizes that.
// CHECK: load <4 x float>
// CHECK: store <4 x float>

!any = memref<?xf32, strided<[?], offset: ?>>

func.func @square(%a: !any, %b: !any, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %x = memref.load %a[%i] : !any
    %y = arith.mulf %x, %x : f32
    memref.store %y, %b[%i] : !any
  }
  return
}
