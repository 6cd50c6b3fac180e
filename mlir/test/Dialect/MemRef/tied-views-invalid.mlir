// RUN: mlir-opt %s -split-input-file -verify-diagnostics

#rows = tied<(i, j)[n, m, start] -> (start + i * m + j)>
!rows = memref<?x?xf32, #rows>
func.func @f(%m: !rows) {
  // expected-error @below {{or one that says less about the layout}}
  %r = memref.transpose %m (i, j) -> (j, i) : !rows to !rows
  return
}

// -----

#rows = tied<(i, j)[n, m, start] -> (start + i * m + j)>
!rows = memref<?x?xf32, #rows>
func.func @f(%m: !rows) {
  // expected-error @below {{or one that says less about the layout}}
  %r = memref.collapse_shape %m [[0, 1]] : !rows into memref<?xf32>
  return
}

// -----

#rows = tied<(i, j)[n, m, start] -> (start + i * m + j)>
!rows = memref<?x?xf32, #rows>
func.func @f(%m: memref<?xf32, strided<[2], offset: ?>>, %n: index) {
  // expected-error @below {{or one that says less about the layout}}
  %r = memref.expand_shape %m [[0, 1]] output_shape [%n, %n] : memref<?xf32, strided<[2], offset: ?>> into !rows
  return
}

// -----

#rows = tied<(i, j)[n, m, start] -> (start + i * m + j)>
!rows = memref<?x?xf32, #rows>
func.func @f(%m: !rows, %n: index) {
  // expected-error @below {{or one that says less about the layout}}
  %r = memref.subview %m[0, 1] [%n, %n] [1, 1] : !rows to !rows
  return
}

// -----

#rows = tied<(i, j)[n, m, start] -> (start + i * m + j)>
!rows = memref<?x?xf32, #rows>
func.func @f(%m: !rows, %n: index) {
  // expected-error @below {{or one that says less about the layout}}
  %r = memref.subview %m[0, 0] [%n, %n] [2, 1] : !rows to !rows
  return
}

// -----

#rows = tied<(i, j)[n, m, start] -> (start + i * m + j)>
!rows = memref<?x?xf32, #rows>
!loose = memref<?x?xf32, strided<[?, 1], offset: ?>>
func.func @f(%m: !loose, %n: index) {
  // expected-error @below {{or one that says less about the layout}}
  %r = memref.subview %m[0, 0] [%n, %n] [1, 1] : !loose to !rows
  return
}
