// RUN: mlir-opt %s -canonicalize -mlir-print-local-scope | FileCheck %s
// RUN: mlir-opt %s -fold-static-memref-metadata | FileCheck %s --check-prefix=METADATA

#rows = tied<(i, j)[n, m, start] -> (start + i * m + j)>
!rows = memref<?x?xf32, #rows>
!flat = memref<?xf32, strided<[1], offset: ?>>
!loose = memref<?x?xf32, strided<[?, 1], offset: ?>>

// CHECK-LABEL: func @round_trip
//  CHECK-NEXT:   return %arg0
func.func @round_trip(%m: !rows) -> !rows {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %m, %c0 : !rows
  %cols = memref.dim %m, %c1 : !rows
  %flat = memref.collapse_shape %m [[0, 1]] : !rows into !flat
  %back = memref.expand_shape %flat [[0, 1]] output_shape [%rows, %cols] : !flat into !rows
  return %back : !rows
}

// CHECK-LABEL: func @other_sizes
//       CHECK:   memref.expand_shape
func.func @other_sizes(%m: !rows) -> !rows {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %m, %c0 : !rows
  %cols = memref.dim %m, %c1 : !rows
  %flat = memref.collapse_shape %m [[0, 1]] : !rows into !flat
  %back = memref.expand_shape %flat [[0, 1]] output_shape [%cols, %rows] : !flat into !rows
  return %back : !rows
}

// CHECK-LABEL: func @cast_into_tie_stays
//       CHECK:   %[[TIED:.*]] = memref.cast
//       CHECK:   memref.collapse_shape %[[TIED]]
func.func @cast_into_tie_stays(%m: !loose) -> !flat {
  %tied = memref.cast %m : !loose to !rows
  %flat = memref.collapse_shape %tied [[0, 1]] : !rows into !flat
  return %flat : !flat
}

// The collapse of the source infers a tie.
// CHECK-LABEL: func @cast_out_of_tie_folds
//       CHECK:   memref.collapse_shape %arg0 {{.*}} into memref<?x?xf32, tied<(d0, d1)[s0, s1, s2] -> (d0 * s1 + d1 + s2)>>
func.func @cast_out_of_tie_folds(
    %m: memref<?x?x?xf32, tied<(i, j, k)[a, b, c, o] -> (o + (i * b + j) * c + k)>>)
    -> memref<?x?xf32, strided<[?, ?], offset: ?>> {
  %loose = memref.cast %m : memref<?x?x?xf32, tied<(i, j, k)[a, b, c, o] -> (o + (i * b + j) * c + k)>>
      to memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>>
  %two = memref.collapse_shape %loose [[0], [1, 2]] : memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>>
      into memref<?x?xf32, strided<[?, ?], offset: ?>>
  return %two : memref<?x?xf32, strided<[?, ?], offset: ?>>
}

// CHECK-LABEL: func @transpose_twice
//  CHECK-NEXT:   return %arg0
func.func @transpose_twice(%m: !rows) -> !rows {
  %t = memref.transpose %m (i, j) -> (j, i)
      : !rows to memref<?x?xf32, tied<(i, j)[n, m, start] -> (start + i + j * n)>>
  %back = memref.transpose %t (i, j) -> (j, i)
      : memref<?x?xf32, tied<(i, j)[n, m, start] -> (start + i + j * n)>> to !rows
  return %back : !rows
}

// CHECK-LABEL: func @whole_rows
//       CHECK:   %[[ROWS:.*]] = memref.cast %{{.*}} to memref<?x?xf32, tied<
//       CHECK:   memref.collapse_shape %[[ROWS]]
func.func @whole_rows(%m: memref<?x?xf32>, %first: index) -> !flat {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %cols = memref.dim %m, %c1 : memref<?x?xf32>
  %rows = memref.subview %m[%first, 0] [%c2, %cols] [1, 1] : memref<?x?xf32> to !rows
  %flat = memref.collapse_shape %rows [[0, 1]] : !rows into !flat
  return %flat : !flat
}

// METADATA-LABEL: func @stride
//       METADATA:   %{{.*}}, %[[OFFSET:.*]], %[[SIZES:.*]]:2, %{{.*}}:2 = memref.extract_strided_metadata
//       METADATA:   return %[[OFFSET]], %[[SIZES]]#1
func.func @stride(%m: !rows) -> (index, index) {
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m
      : !rows -> memref<f32>, index, index, index, index, index
  return %offset, %strides#0 : index, index
}

// CHECK-LABEL: func @stride_of_cast
//       CHECK:   %[[TIED:.*]] = memref.cast
//       CHECK:   memref.extract_strided_metadata %[[TIED]]
// METADATA-LABEL: func @stride_of_cast
//       METADATA:   %{{.*}}, %{{.*}}, %[[SIZES:.*]]:2, %{{.*}}:2 = memref.extract_strided_metadata
//       METADATA:   return %[[SIZES]]#1
func.func @stride_of_cast(%m: !loose) -> index {
  %tied = memref.cast %m : !loose to !rows
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %tied
      : !rows -> memref<f32>, index, index, index, index, index
  return %strides#0 : index
}

// CHECK-LABEL: func @stride_of_cast_out_of_tie
//   CHECK-NOT:   memref.cast
//       CHECK:   memref.extract_strided_metadata %arg0
func.func @stride_of_cast_out_of_tie(%m: !rows) -> index {
  %loose = memref.cast %m : !rows to !loose
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %loose
      : !loose -> memref<f32>, index, index, index, index, index
  return %strides#0 : index
}

!cube = memref<?x?x?xf32, strided<[?, ?, 1], offset: ?>>

// CHECK-LABEL: func @expand_cast_out_of_tie
//       CHECK:   %[[CUBE:.*]] = memref.expand_shape %arg0 {{.*}} into memref<?x?x?xf32, tied<(d0, d1, d2)[s0, s1, s2, s3] -> ((d0 * s1) * s2 + d1 * s2 + d2 + s3)>>
//       CHECK:   memref.cast %[[CUBE]]
func.func @expand_cast_out_of_tie(%m: !rows, %a: index, %b: index, %c: index) -> !cube {
  %loose = memref.cast %m : !rows to !loose
  %cube = memref.expand_shape %loose [[0, 1], [2]] output_shape [%a, %b, %c] : !loose into !cube
  return %cube : !cube
}

// CHECK-LABEL: func @expand_cast_into_tie
//       CHECK:   %[[TIED:.*]] = memref.cast
//       CHECK:   memref.expand_shape %[[TIED]]
func.func @expand_cast_into_tie(%m: !loose, %a: index, %b: index, %c: index) -> !cube {
  %tied = memref.cast %m : !loose to !rows
  %cube = memref.expand_shape %tied [[0, 1], [2]] output_shape [%a, %b, %c] : !rows into !cube
  return %cube : !cube
}

// CHECK-LABEL: func @constant_reinterpret_cast
//       CHECK:   %[[VIEW:.*]] = memref.reinterpret_cast {{.*}} to memref<2x?xf32, strided<[?, 1]>>
//       CHECK:   memref.cast %[[VIEW]] {{.*}} to memref<?x?xf32, tied<
func.func @constant_reinterpret_cast(%m: memref<?xf32>, %cols: index) -> !rows {
  %c2 = arith.constant 2 : index
  %rows = memref.reinterpret_cast %m to offset: [0], sizes: [%c2, %cols], strides: [%cols, 1]
      : memref<?xf32> to !rows
  return %rows : !rows
}
