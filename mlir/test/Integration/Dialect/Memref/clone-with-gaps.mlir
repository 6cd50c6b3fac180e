// RUN: mlir-opt %s -convert-bufferization-to-memref \
// RUN:     -generate-runtime-verification -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s

!padded = memref<?x?x?xi32, strided<[?, 4, 1], offset: ?>>

memref.global "private" constant @data : memref<2x2x4xi32> =
    dense<[[[1, 2, 3, 4], [5, 6, 7, 8]], [[9, 10, 11, 12], [13, 14, 15, 16]]]>

func.func private @printMemrefI32(memref<*xi32>)

func.func @print_clone(%m: !padded) {
  %clone = bufferization.clone %m : !padded to !padded
  %unranked = memref.cast %clone : !padded to memref<*xi32>
  call @printMemrefI32(%unranked) : (memref<*xi32>) -> ()
  memref.dealloc %clone : !padded
  return
}

// CHECK: sizes = [2, 2, 2] strides = [{{[0-9]+}}, 4, 1]
// CHECK-NEXT: [2, 3]
// CHECK-NEXT: [6, 7]
// CHECK-NEXT: [10, 11]
// CHECK-NEXT: [14, 15]
func.func @main() {
  %data = memref.get_global @data : memref<2x2x4xi32>
  %middle = memref.subview %data[0, 0, 1] [2, 2, 2] [1, 1, 1]
      : memref<2x2x4xi32> to memref<2x2x2xi32, strided<[8, 4, 1], offset: 1>>
  %m = memref.cast %middle
      : memref<2x2x2xi32, strided<[8, 4, 1], offset: 1>> to !padded
  call @print_clone(%m) : (!padded) -> ()
  return
}
