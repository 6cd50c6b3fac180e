// RUN: mlir-opt %s -convert-memref-to-ptr | FileCheck %s
// RUN: mlir-opt %s -finalize-memref-to-llvm | FileCheck %s --check-prefix=LLVM

!images = memref<?x?x?xf32, tied<(i, j, k)[l, m, n, s] -> (i * s + j * n + k)>>
!gaps = memref<?x?x?xf32, tied<(i, j, k)[l, m, n, s] -> (i * s + j * (n + 1) + k)>>
!columns = memref<?x?xf32, tied<(i, j)[m, n] -> (i + j * m)>>

// The name has the size and the strides of each loop.
// LLVM-LABEL: func @inner_two
//       LLVM:   llvm.call @__strided_copy_f32_at0x0_nxnxn_nx1x1{{(_apart)?}}(
func.func @inner_two(%a: !images, %b: memref<?x?x?xf32>) {
  memref.copy %a, %b : !images to memref<?x?x?xf32>
  return
}

// LLVM-LABEL: func @none
//       LLVM:   llvm.call @__strided_copy_f32_at0x0_nxnxn_nxnxn_nx1x1{{(_apart)?}}(
func.func @none(%a: !gaps, %b: memref<?x?x?xf32>) {
  memref.copy %a, %b : !gaps to memref<?x?x?xf32>
  return
}

// CHECK-LABEL: func @column_major
//   CHECK-NOT:   {{scf.for|call}}
//       CHECK:   ptr.memcpy
//   CHECK-NOT:   {{scf.for|call}}
func.func @column_major(%a: !columns {llvm.noalias}, %b: !columns) {
  memref.copy %a, %b : !columns to !columns
  return
}
