// RUN: mlir-opt -test-strided-metadata-range-analysis %s 2>&1 | FileCheck %s

#rows = tied<(i, j)[n, m, start] -> (start + i * m + j)>

func.func @subviews(%static: memref<?x4xf32, #rows>, %dynamic: memref<?x?xf32, #rows>) {
  // CHECK: Op: {{.*}} memref.subview
  // CHECK-NEXT: strides = [{unsigned : [8, 8] signed : [8, 8]}, {unsigned : [1, 1] signed : [1, 1]}]
  %a = memref.subview %static[0, 0] [2, 2] [2, 1]
      : memref<?x4xf32, #rows> to memref<2x2xf32, strided<[8, 1], offset: ?>>

  // The size of the view says nothing about the stride of its source.
  // CHECK: Op: {{.*}} memref.subview
  // CHECK-NEXT: strides = [{unsigned : [0, 18446744073709551615] signed : [-9223372036854775808, 9223372036854775807]}, {unsigned : [1, 1] signed : [1, 1]}]
  %b = memref.subview %dynamic[0, 0] [2, 2] [1, 1]
      : memref<?x?xf32, #rows> to memref<2x2xf32, strided<[?, 1], offset: ?>>
  return
}
