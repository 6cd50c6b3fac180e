// RUN: mlir-opt %s -generate-runtime-verification -canonicalize -expand-strided-metadata \
// RUN: | FileCheck %s --implicit-check-not=cf.assert

!shifted = memref<?xf32, tied<(i)[n, s] -> ((i + n) * s)>>
!tiles = memref<?xf32, tied<(i)[n, s] -> (i floordiv s, i mod s)>>

gpu.module @kernels {
  // CHECK-LABEL: gpu.func @kernel
  //       CHECK:   memref.extract_strided_metadata %arg1 {{.*}} {memref.as_stored}
  //       CHECK:   cf.assert {{.*}} in argument 1 of @kernel, offset breaks the tied layout
  gpu.func @kernel(%n: index, %m: !shifted) kernel {
    gpu.return
  }
}

// CHECK-LABEL: func @indirect
//       CHECK:   %[[M:.*]] = call_indirect
//       CHECK:   memref.extract_strided_metadata %[[M]] {{.*}} {memref.as_stored}
//       CHECK:   cf.assert {{.*}} in result 0, offset breaks the tied layout
func.func @indirect(%f: () -> !shifted) {
  %0 = func.call_indirect %f() : () -> !shifted
  return
}

// CHECK-LABEL: func @nothing_to_check
func.func @nothing_to_check(%a: memref<?x?xf32, strided<[?, 1]>>, %b: !tiles) {
  return
}

func.func private @declaration(!shifted)
