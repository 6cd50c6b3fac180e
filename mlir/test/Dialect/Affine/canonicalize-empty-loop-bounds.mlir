// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @bounds_in_empty_loop
//       CHECK:   affine.for %{{.+}} = max {{.+}} to min
func.func @bounds_in_empty_loop(%m: memref<?xindex>) {
  affine.for %i = 4 to 1 {
    affine.for %j = max affine_map<(d) -> (d, 2)>(%i) to min affine_map<(d) -> (d + 4, 6)>(%i) {
      affine.store %i, %m[%j] : memref<?xindex>
    }
  }
  return
}
