// RUN: mlir-opt %s -fold-memref-alias-ops | FileCheck %s

// This is valid as long as it does not run.
// CHECK-LABEL: @past_the_end
// CHECK: %[[OFFSET:.*]] = arith.constant 4
// CHECK: %[[VIEW:.*]] = memref.subview %arg0[%[[OFFSET]]] [1] [1]
// CHECK: memref.cast %[[VIEW]]
func.func @past_the_end(%m: memref<4xf32>, %n: index) -> memref<1xf32, strided<[1], offset: 4>> {
  %0 = memref.subview %m[1] [%n] [1] : memref<4xf32> to memref<?xf32, strided<[1], offset: 1>>
  %1 = memref.subview %0[3] [1] [1]
      : memref<?xf32, strided<[1], offset: 1>> to memref<1xf32, strided<[1], offset: 4>>
  return %1 : memref<1xf32, strided<[1], offset: 4>>
}
