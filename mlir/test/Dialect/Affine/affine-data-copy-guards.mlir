// RUN: mlir-opt %s -affine-data-copy-generate="generate-dma=false fast-mem-space=1" | FileCheck %s

// Only %out is copied: an access to %optional must not run without its guard.

// CHECK-LABEL: func @scf_if
//  CHECK-SAME: (%[[OPTIONAL:.+]]: memref<8xf32>, %{{.+}}: memref<8xf32>,
//   CHECK-NOT:   %[[OPTIONAL]]
//       CHECK:   scf.if
//  CHECK-NEXT:     affine.load %[[OPTIONAL]]
//       CHECK:   affine.store %{{.+}} : memref<8xf32, 1>
func.func @scf_if(%optional: memref<8xf32>, %out: memref<8xf32>, %present: i1, %default: f32) {
  affine.for %i = 0 to 8 {
    %value = scf.if %present -> f32 {
      %0 = affine.load %optional[%i] : memref<8xf32>
      scf.yield %0 : f32
    } else {
      scf.yield %default : f32
    }
    affine.store %value, %out[%i] : memref<8xf32>
  }
  return
}

// CHECK-LABEL: func @affine_if_on_symbol
//   CHECK-NOT:   memref.alloc
func.func @affine_if_on_symbol(%optional: memref<8xf32>, %present: index, %value: f32) {
  affine.for %i = 0 to 8 {
    affine.if affine_set<()[s] : (s - 1 == 0)>()[%present] {
      affine.store %value, %optional[%i] : memref<8xf32>
    }
  }
  return
}

// CHECK-LABEL: func @affine_if_on_induction_variable
//       CHECK:   memref.alloc
func.func @affine_if_on_induction_variable(%m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    affine.if affine_set<(i) : (i - 4 >= 0)>(%i) {
      %0 = affine.load %m[%i] : memref<8xf32>
    }
  }
  return
}
