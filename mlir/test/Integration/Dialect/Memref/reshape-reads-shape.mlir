// RUN: mlir-opt %s -cse -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Two reshapes differ if the shape is written between them.

// CHECK: 2
// CHECK-NEXT: 3

memref.global "private" @data : memref<6xi32> = dense<[10, 11, 12, 13, 14, 15]>
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %g = memref.get_global @data : memref<6xi32>
  %shape = memref.alloca() : memref<2xindex>
  memref.store %c2, %shape[%c0] : memref<2xindex>
  memref.store %c3, %shape[%c1] : memref<2xindex>
  %a = memref.reshape %g(%shape) : (memref<6xi32>, memref<2xindex>) -> memref<?x?xi32>
  memref.store %c3, %shape[%c0] : memref<2xindex>
  memref.store %c2, %shape[%c1] : memref<2xindex>
  %b = memref.reshape %g(%shape) : (memref<6xi32>, memref<2xindex>) -> memref<?x?xi32>
  %x = memref.dim %a, %c0 : memref<?x?xi32>
  %y = memref.dim %b, %c0 : memref<?x?xi32>
  vector.print %x : index
  vector.print %y : index
  return
}
