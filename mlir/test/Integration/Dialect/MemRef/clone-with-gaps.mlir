// RUN: mlir-opt %s -convert-bufferization-to-memref \
// RUN:     -generate-runtime-verification -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s

!padded = memref<?x?x?xi32, strided<[?, 4, 1], offset: ?>>
!mapped = memref<?x?xi32, affine_map<(i, j) -> (i * 4 + j)>>
!reversed = memref<?x?x?xi32, strided<[?, -4, 1], offset: ?>>

memref.global "private" constant @data : memref<2x2x4xi32> =
    dense<[[[1, 2, 3, 4], [5, 6, 7, 8]], [[9, 10, 11, 12], [13, 14, 15, 16]]]>

func.func private @printMemrefI32(memref<*xi32>)

func.func @print_padded(%m: !padded) {
  %clone = bufferization.clone %m : !padded to !padded
  %unranked = memref.cast %clone : !padded to memref<*xi32>
  call @printMemrefI32(%unranked) : (memref<*xi32>) -> ()
  memref.dealloc %clone : !padded
  return
}

func.func @print_mapped(%m: !mapped) {
  %clone = bufferization.clone %m : !mapped to !mapped
  %unranked = memref.cast %clone : !mapped to memref<*xi32>
  call @printMemrefI32(%unranked) : (memref<*xi32>) -> ()
  memref.dealloc %clone : !mapped
  return
}

func.func @print_reversed(%m: !reversed) {
  %clone = bufferization.clone %m : !reversed to !reversed
  %unranked = memref.cast %clone : !reversed to memref<*xi32>
  call @printMemrefI32(%unranked) : (memref<*xi32>) -> ()
  memref.dealloc %clone : !reversed
  return
}

func.func @main() {
  %data = memref.get_global @data : memref<2x2x4xi32>

  // CHECK: sizes = [2, 2, 2] strides = [{{[0-9]+}}, 4, 1]
  // CHECK-NEXT: [2, 3]
  // CHECK-NEXT: [6, 7]
  // CHECK-NEXT: [10, 11]
  // CHECK-NEXT: [14, 15]
  %middle = memref.subview %data[0, 0, 1] [2, 2, 2] [1, 1, 1]
      : memref<2x2x4xi32> to memref<2x2x2xi32, strided<[8, 4, 1], offset: 1>>
  %m = memref.cast %middle
      : memref<2x2x2xi32, strided<[8, 4, 1], offset: 1>> to !padded
  call @print_padded(%m) : (!padded) -> ()

  // CHECK: sizes = [3, 2] strides = [4, 1]
  // CHECK-NEXT: [1, 2]
  // CHECK-NEXT: [5, 6]
  // CHECK-NEXT: [9, 10]
  %left = memref.reinterpret_cast %data to
      offset: [0], sizes: [3, 2], strides: [4, 1] : memref<2x2x4xi32> to !mapped
  call @print_mapped(%left) : (!mapped) -> ()

  // The first row is the last in memory, so there must be room before it.
  // CHECK: offset = 4 sizes = [2, 2, 2] strides = [{{[0-9]+}}, -4, 1]
  // CHECK-NEXT: [5, 6]
  // CHECK-NEXT: [1, 2]
  // CHECK-NEXT: [13, 14]
  // CHECK-NEXT: [9, 10]
  %flipped = memref.reinterpret_cast %data to
      offset: [4], sizes: [2, 2, 2], strides: [8, -4, 1]
      : memref<2x2x4xi32> to !reversed
  call @print_reversed(%flipped) : (!reversed) -> ()
  return
}
