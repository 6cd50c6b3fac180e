// RUN: mlir-opt %s -expand-strided-metadata | FileCheck %s

!rows = memref<?x?xf32, tied<(i, j)[m, n, start] -> (i * n + j + start)>>
!any = memref<?x?xf32, strided<[?, 1], offset: ?>>

// The stride comes from the tie, and the rest from the source of the cast.
// CHECK-LABEL: @tie_then_source
// CHECK-NEXT: %[[BASE:.*]], %[[OFFSET:.*]], %[[SIZES:.*]]:2, %{{.*}}:2 = memref.extract_strided_metadata %arg0
// CHECK-NEXT: return %[[BASE]], %[[OFFSET]], %[[SIZES]]#1
func.func @tie_then_source(%m: !any) -> (memref<f32>, index, index) {
  %rows = memref.cast %m : !any to !rows
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %rows
      : !rows -> memref<f32>, index, index, index, index, index
  return %base, %offset, %strides#0 : memref<f32>, index, index
}
