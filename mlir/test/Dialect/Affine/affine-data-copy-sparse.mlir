// RUN: mlir-opt %s -affine-data-copy-generate | FileCheck %s

// CHECK-LABEL: func @gaps
//  CHECK-SAME: (%[[M:[^:]+]]:
//       CHECK:   affine.load %[[M]]
//       CHECK:   affine.store %{{.+}}[%{{.+}} * 2] : memref<7xf32, 1>
func.func @gaps(%m: memref<8xf32>, %value: f32) {
  affine.for %i = 0 to 4 {
    affine.store %value, %m[%i * 2] : memref<8xf32>
  }
  return
}

// CHECK-LABEL: func @gaps_are_filled
//  CHECK-SAME: (%[[M:[^:]+]]:
//   CHECK-NOT:   affine.load %[[M]]
//       CHECK:   affine.store %{{.+}} : memref<8xf32, 1>
func.func @gaps_are_filled(%m: memref<8xf32>, %value: f32) {
  affine.for %i = 0 to 4 step 2 {
    affine.for %j = 0 to 2 {
      affine.store %value, %m[%i + %j] : memref<8xf32>
      affine.store %value, %m[%i + %j + 4] : memref<8xf32>
    }
  }
  return
}
