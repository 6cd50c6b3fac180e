// RUN: mlir-opt %s -generate-runtime-verification -expand-strided-metadata -lower-affine \
// RUN:     -test-cf-assert -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils 2>&1 \
// RUN: | FileCheck %s --implicit-check-not='^ '

#rows = tied<(i, j)[n, m, start] -> (start + i * m + j)>
!rows = memref<?x?xf32, #rows>
!loose = memref<?x?xf32, strided<[?, 1], offset: ?>>
!padded = memref<?x?x?xf32, tied<(i, j, k)[a, b, c, pitch] -> ((i * b + j) * pitch + k)>>

// Looks at `rows` x `cols` elements of a 4 x 4 matrix in each way.
func.func @views(%m: memref<?x?xf32>, %rows: index, %cols: index) {
  vector.print str "views\n"
  %loose = memref.subview %m[1, 0] [%rows, %cols] [1, 1] : memref<?x?xf32> to !loose
  %cast = memref.cast %loose : !loose to !rows
  %whole = memref.subview %m[1, 0] [%rows, %cols] [1, 1] : memref<?x?xf32> to !rows
  %flat = memref.collapse_shape %loose [[0, 1]] : !loose into memref<?xf32, strided<[?], offset: ?>>
  return
}

func.func @pitch(%m: memref<?x?xf32>, %outer: index) {
  vector.print str "pitch\n"
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %cube = memref.reinterpret_cast %m to offset: [0], sizes: [%c2, %c2, %c2], strides: [%outer, %c3, 1]
      : memref<?x?xf32> to !padded
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %c7 = arith.constant 7 : index
  %m = memref.alloca(%c4, %c4) : memref<?x?xf32>

  // Whole rows, a part of one row, and nothing are all contiguous.
  // CHECK-COUNT-4: views
  call @views(%m, %c2, %c4) : (memref<?x?xf32>, index, index) -> ()
  call @views(%m, %c1, %c2) : (memref<?x?xf32>, index, index) -> ()
  call @views(%m, %c2, %c0) : (memref<?x?xf32>, index, index) -> ()
  // CHECK: memref.cast
  // CHECK: ^ stride of dim 0 breaks the tied layout
  // CHECK: memref.subview
  // CHECK: ^ stride of dim 0 breaks the tied layout
  // CHECK: memref.collapse_shape
  // CHECK: ^ dim 0 is not contiguous with the next
  call @views(%m, %c2, %c2) : (memref<?x?xf32>, index, index) -> ()

  // CHECK-COUNT-2: pitch
  call @pitch(%m, %c6) : (memref<?x?xf32>, index) -> ()
  // CHECK: ^ stride of dim 0 breaks the tied layout
  call @pitch(%m, %c7) : (memref<?x?xf32>, index) -> ()
  return
}
