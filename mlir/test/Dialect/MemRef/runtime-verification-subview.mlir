// RUN: mlir-opt %s -generate-runtime-verification | FileCheck %s

// Nothing else in this file or in the pipeline may load the SCF dialect.

// CHECK-LABEL: func @subview
//       CHECK:   scf.if
//       CHECK:   cf.assert {{.*}}offset 0 is out-of-bounds
func.func @subview(%m: memref<?xf32>, %i: index) {
  %0 = memref.subview %m[%i] [2] [1]
      : memref<?xf32> to memref<2xf32, strided<[1], offset: ?>>
  return
}
