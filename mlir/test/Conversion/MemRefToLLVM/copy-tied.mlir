// RUN: mlir-opt %s -finalize-memref-to-llvm | FileCheck %s

!rows = memref<?x?xf32, tied<(i, j)[n, m, start] -> (start + i * m + j)>>
!padded = memref<?x?xf32, tied<(i, j)[n, m] -> (i * (m + 1) + j)>>

// CHECK-LABEL: func @copy
//       CHECK:   llvm.intr.memcpy
//       CHECK:   llvm.call @__strided_copy_f32
func.func @copy(%a: !rows, %b: !rows, %c: !padded) {
  memref.copy %a, %b : !rows to !rows
  memref.copy %a, %c : !rows to !padded
  return
}
