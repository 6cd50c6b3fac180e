// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: @view
// CHECK: memref.view {{.*}} to memref<?xf32>
func.func @view(%m: memref<8xi8>, %shift: index) -> memref<?xf32> {
  %size = arith.constant -1 : index
  %0 = memref.view %m[%shift][%size] : memref<8xi8> to memref<?xf32>
  return %0 : memref<?xf32>
}
