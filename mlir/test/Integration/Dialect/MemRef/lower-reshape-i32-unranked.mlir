// RUN: mlir-opt %s -finalize-memref-to-llvm -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The sizes of an unranked reshape may be narrower than an index.

// CHECK: 2

memref.global "private" @data : memref<6xi32> = dense<[10, 11, 12, 13, 14, 15]>
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %i2 = arith.constant 2 : i32
  %i3 = arith.constant 3 : i32
  %g = memref.get_global @data : memref<6xi32>
  %shape = memref.alloca(%c2) : memref<?xi32>
  memref.store %i2, %shape[%c0] : memref<?xi32>
  memref.store %i3, %shape[%c1] : memref<?xi32>
  %r = memref.reshape %g(%shape) : (memref<6xi32>, memref<?xi32>) -> memref<*xi32>
  %x = memref.dim %r, %c0 : memref<*xi32>
  vector.print %x : index
  return
}
