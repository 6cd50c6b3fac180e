// RUN: mlir-opt %s -generate-runtime-verification \
// RUN:     -expand-strided-metadata -lower-affine -convert-scf-to-cf \
// RUN:     -test-cf-assert -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --implicit-check-not=ERROR

func.func @expand(%m: memref<?xi32>, %rows: index, %columns: index) {
  %e = memref.expand_shape %m [[0, 1]] output_shape [%rows, %columns]
      : memref<?xi32> into memref<?x?xi32>
  return
}

func.func @empty(%m: memref<?xi32>, %rows: index) {
  %e = memref.expand_shape %m [[0, 1]] output_shape [%rows, 0]
      : memref<?xi32> into memref<?x0xi32>
  return
}

func.func @unit_stride(%m: memref<?xi32, strided<[?]>>) {
  %c = memref.cast %m : memref<?xi32, strided<[?]>> to memref<?xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c6 = arith.constant 6 : index
  %six = memref.alloca(%c6) : memref<?xi32>
  %none = memref.alloca(%c0) : memref<?xi32>
  %one = memref.subview %six[0] [%c1] [%c3] : memref<?xi32> to memref<?xi32, strided<[?]>>
  call @expand(%six, %c2, %c3) : (memref<?xi32>, index, index) -> ()
  call @empty(%none, %c3) : (memref<?xi32>, index) -> ()
  call @unit_stride(%one) : (memref<?xi32, strided<[?]>>) -> ()

  // CHECK: ERROR: Runtime op verification failed
  // CHECK: result dims in reassoc group do not multiply to src dim
  call @expand(%six, %c2, %c2) : (memref<?xi32>, index, index) -> ()
  return
}
