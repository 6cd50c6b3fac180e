// RUN: mlir-opt %s -split-input-file -specialize-memref-arguments \
// RUN:   -mlir-print-local-scope > %t
// RUN: FileCheck %s < %t
// RUN: mlir-opt %t -split-input-file -specialize-memref-arguments \
// RUN:   -mlir-print-local-scope | diff %t -

// RUN: mlir-opt %s -split-input-file -mlir-print-local-scope \
// RUN:   -specialize-memref-arguments=reorder-loops=false \
// RUN: | FileCheck %s --check-prefix=OFF
// RUN: mlir-opt %s -split-input-file -convert-linalg-to-loops \
// RUN:   -specialize-memref-arguments | FileCheck %s --check-prefix=SCF
// RUN: mlir-opt %s -split-input-file -convert-linalg-to-affine-loops \
// RUN:   -specialize-memref-arguments | FileCheck %s --check-prefix=AFFINE

// OFF-NOT: linalg.generic

// CHECK-LABEL: func private @long_specialized
//       CHECK:   linalg.generic
//  CHECK-SAME:     iterator_types = ["parallel", "reduction", "parallel"]
// CHECK-LABEL: func private @long_general
//       CHECK:   linalg.matmul

// SCF-LABEL: func private @long_specialized
//       SCF:   scf.for %{{.*}} to %c64
//  SCF-NEXT:     scf.for %{{.*}} to %c8

// AFFINE-LABEL: func private @long_specialized
//       AFFINE:   affine.for %{{.*}} to 64
//  AFFINE-NEXT:     affine.for %{{.*}} to 8
func.func @long(%x: memref<?x64xf32>, %w: memref<64x8xf32>, %y: memref<?x8xf32>) {
  linalg.matmul ins(%x, %w : memref<?x64xf32>, memref<64x8xf32>) outs(%y : memref<?x8xf32>)
  return
}

// -----

// CHECK-LABEL: func private @short_specialized
//       CHECK:   linalg.matmul
// SCF-LABEL: func private @short_specialized
//       SCF:   scf.for %{{.*}} to %c8
//  SCF-NEXT:     scf.for %{{.*}} to %c9
func.func @short(%x: memref<?x9xf32>, %w: memref<9x8xf32>, %y: memref<?x8xf32>) {
  linalg.matmul ins(%x, %w : memref<?x9xf32>, memref<9x8xf32>) outs(%y : memref<?x8xf32>)
  return
}

// CHECK-LABEL: func private @few_integers_specialized
//       CHECK:   linalg.matmul
func.func @few_integers(%x: memref<?x64xi8>, %w: memref<64x8xi8>, %y: memref<?x8xi32>) {
  linalg.matmul ins(%x, %w : memref<?x64xi8>, memref<64x8xi8>) outs(%y : memref<?x8xi32>)
  return
}

// CHECK-LABEL: func private @transposed_specialized
//       CHECK:   linalg.matmul
// SCF-LABEL: func private @transposed_specialized
//       SCF:   scf.for %{{.*}} to %c8
//  SCF-NEXT:     scf.for %{{.*}} to %c64
func.func @transposed(%x: memref<?x64xf32>, %w: memref<8x64xf32>, %y: memref<?x8xf32>) {
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (i, k)>,
                                 affine_map<(i, j, k) -> (j, k)>,
                                 affine_map<(i, j, k) -> (i, j)>]
    ins(%x, %w : memref<?x64xf32>, memref<8x64xf32>) outs(%y : memref<?x8xf32>)
  return
}

// CHECK-LABEL: func private @reads_its_output_specialized
//       CHECK:   linalg.matmul
// SCF-LABEL: func private @reads_its_output_specialized
//       SCF:   scf.for
//  SCF-NEXT:     scf.for %[[J:[^ ]*]] =
//  SCF-NEXT:       scf.for
//       SCF:         memref.store %{{.*}}, %[[J]]]
func.func @reads_its_output(%w: memref<64x64xf32>, %y: memref<?x64xf32>) {
  linalg.matmul ins(%y, %w : memref<?x64xf32>, memref<64x64xf32>) outs(%y : memref<?x64xf32>)
  return
}

// CHECK-LABEL: func private @triangle_specialized
//  CHECK-NEXT:   affine.for %{{.*}} = 0 to 64
func.func @triangle(%x: memref<64xf32>, %y: memref<64xf32>) {
  affine.for %j = 0 to 64 {
    affine.for %k = 0 to affine_map<(j) -> (j)>(%j) {
      %v = affine.load %x[%k] : memref<64xf32>
      %old = affine.load %y[%j] : memref<64xf32>
      %sum = arith.addf %old, %v : f32
      affine.store %sum, %y[%j] : memref<64xf32>
    }
  }
  return
}
