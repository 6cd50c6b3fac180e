// RUN: mlir-opt %s -test-strided-metadata-range-analysis -o /dev/null 2>&1 | FileCheck %s

func.func @null() {
  %n = test.with_bounds {smax = 7 : index, smin = 5 : index, umax = 7 : index, umin = 5 : index} : index

  //      CHECK: Op: {{.+}} = memref.null
  // CHECK-NEXT: offset = [{unsigned : [0, 0] signed : [0, 0]}]
  // CHECK-SAME: sizes = [{unsigned : [2, 2] signed : [2, 2]}, {unsigned : [5, 7] signed : [5, 7]}, {unsigned : [4, 4] signed : [4, 4]}]
  // CHECK-SAME: strides = [{unsigned : [20, 28] signed : [20, 28]}, {unsigned : [4, 4] signed : [4, 4]}, {unsigned : [1, 1] signed : [1, 1]}]
  %0 = memref.null(%n) : memref<2x?x4xf32>

  //      CHECK: Op: {{.+}} = memref.null
  // CHECK-NEXT: offset = [{unsigned : [5, 7] signed : [5, 7]}]
  %1 = memref.null()[%n] : memref<4xf32, strided<[1], offset: ?>>

  // A layout that is not strided has no offset to speak of.
  //      CHECK: Op: {{.+}} = memref.null
  // CHECK-NEXT: offset = [{unsigned : [0, 18446744073709551615]
  %2 = memref.null : memref<8xf32, affine_map<(i) -> (i floordiv 4, i mod 4)>>
  return
}
