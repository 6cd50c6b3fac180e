// RUN: mlir-opt %s -generate-runtime-verification | FileCheck %s

// The update itself is checked, but no op in its body.

// CHECK-LABEL: func @ops_in_body
//       CHECK:   cf.assert {{.*}}out-of-bounds access
//  CHECK-NEXT:   memref.generic_atomic_rmw
//   CHECK-NOT:   cf.assert
func.func @ops_in_body(%a: memref<?xi32>, %t: tensor<?xi32>, %i: index) {
  %0 = memref.generic_atomic_rmw %a[%i] : memref<?xi32> {
  ^bb0(%old: i32):
    %1 = memref.cast %a : memref<?xi32> to memref<4xi32>
    %2 = memref.dim %a, %i : memref<?xi32>
    %3 = tensor.extract %t[%i] : tensor<?xi32>
    memref.atomic_yield %3 : i32
  }
  return
}
