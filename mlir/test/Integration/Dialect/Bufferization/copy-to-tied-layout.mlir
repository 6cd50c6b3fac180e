// RUN: mlir-opt %s -canonicalize -generate-runtime-verification \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s

!columns = memref<?x?xi32, tied<(i, j)[n, m] -> (i + j * n)>>
!flipped = memref<?x?xi32, tied<(i, j)[n, m] -> ((n - 1 - i) * m + j)>>
!padded = memref<?x?xi32, tied<(i, j)[n, m] -> (i * (m + (-m) mod 4) + j)>>
!shifted = memref<?x?xi32,
    tied<(i, j)[n, m] -> (n - 1 + i * ((m - 1) floordiv 4 + 1) * 4 + j)>>

memref.global "private" constant @data : memref<2x3xi32> =
    dense<[[1, 2, 3], [4, 5, 6]]>

func.func private @printMemrefI32(memref<*xi32>)

func.func @print_copies(%m: memref<?x?xi32>) {
  %t = bufferization.to_tensor %m : memref<?x?xi32> to tensor<?x?xi32>

  // CHECK: offset = 0 sizes = [2, 3] strides = [1, 2]
  // CHECK-NEXT: [1, 2, 3]
  // CHECK-NEXT: [4, 5, 6]
  %columns = bufferization.to_buffer %t : tensor<?x?xi32> to !columns
  %a = memref.cast %columns : !columns to memref<*xi32>
  call @printMemrefI32(%a) : (memref<*xi32>) -> ()
  memref.dealloc %columns : !columns

  // CHECK: offset = 3 sizes = [2, 3] strides = [-3, 1]
  // CHECK-NEXT: [1, 2, 3]
  // CHECK-NEXT: [4, 5, 6]
  %flipped = bufferization.to_buffer %t : tensor<?x?xi32> to !flipped
  %b = memref.cast %flipped : !flipped to memref<*xi32>
  call @printMemrefI32(%b) : (memref<*xi32>) -> ()
  memref.dealloc %flipped : !flipped

  // CHECK: offset = 0 sizes = [2, 3] strides = [4, 1]
  // CHECK-NEXT: [1, 2, 3]
  // CHECK-NEXT: [4, 5, 6]
  %padded = bufferization.to_buffer %t : tensor<?x?xi32> to !padded
  %c = memref.cast %padded : !padded to memref<*xi32>
  call @printMemrefI32(%c) : (memref<*xi32>) -> ()
  memref.dealloc %padded : !padded

  // CHECK: offset = 1 sizes = [2, 3] strides = [4, 1]
  // CHECK-NEXT: [1, 2, 3]
  // CHECK-NEXT: [4, 5, 6]
  %shifted = bufferization.to_buffer %t : tensor<?x?xi32> to !shifted
  %d = memref.cast %shifted : !shifted to memref<*xi32>
  call @printMemrefI32(%d) : (memref<*xi32>) -> ()
  memref.dealloc %shifted : !shifted
  return
}

func.func @main() {
  %data = memref.get_global @data : memref<2x3xi32>
  %m = memref.cast %data : memref<2x3xi32> to memref<?x?xi32>
  call @print_copies(%m) : (memref<?x?xi32>) -> ()
  return
}
