// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr | FileCheck %s

// CHECK-LABEL: func @prefetch(
//   CHECK-NOT:   memref
//       CHECK:   return
func.func @prefetch(%m: memref<?xf32>, %i: index) {
  affine.prefetch %m[%i + 8], read, locality<3>, data : memref<?xf32>
  memref.prefetch %m[%i], write, locality<0>, data : memref<?xf32>
  return
}
