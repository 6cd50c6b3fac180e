// RUN: mlir-opt %s -generate-runtime-verification -ptr-calling-convention \
// RUN:     -convert-memref-to-ptr -canonicalize \
// RUN: | FileCheck %s --implicit-check-not=memref --implicit-check-not=cf.assert

// A stride that is not passed cannot be wrong. One that is passed is checked.

// CHECK-LABEL: func @rows
func.func @rows(%m: memref<?x?xf32, tied<(i, j)[n, m, o] -> (o + i * m + j)>>) {
  return
}

// CHECK-LABEL: func @shifted
//       CHECK:   cf.assert {{.*}} in argument 0 of @shifted, offset breaks the tied layout{{.*}}
func.func @shifted(%m: memref<?xf32, tied<(i)[n, s] -> ((i + n) * s)>>) {
  return
}
