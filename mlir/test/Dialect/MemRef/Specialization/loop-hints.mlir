// RUN: mlir-opt %s -split-input-file -specialize-memref-arguments \
// RUN:   -mlir-print-local-scope > %t
// RUN: FileCheck %s < %t
// RUN: mlir-opt %t -split-input-file -specialize-memref-arguments \
// RUN:   -mlir-print-local-scope | diff %t -

// RUN: mlir-opt %s -convert-linalg-to-loops -specialize-memref-arguments \
// RUN:   -mlir-print-local-scope | FileCheck %s --check-prefix=SCF

// CHECK-LABEL: func private @rows_specialized
//  CHECK-NEXT:   linalg.copy ins
//  CHECK-NEXT:   linalg.copy {loop_annotations = [#llvm.loop_annotation<vectorize = <disable = true>>]}
//  CHECK-NEXT:   linalg.copy {loop_annotations = [#llvm.loop_annotation<licm = <disable = true>>]}
//  CHECK-NEXT:   linalg.copy ins
// CHECK-LABEL: func private @rows_general
//   CHECK-NOT:   loop_annotation

// SCF-LABEL: func private @rows_specialized
//   SCF-NOT:   loop_annotation
//       SCF:   memref.store {{.*}} memref<?x16xf32>
//  SCF-NEXT:   }{{$}}
//  SCF-NEXT:   } {loop_annotation = #llvm.loop_annotation<vectorize = <disable = true>>}
//       SCF:   } {loop_annotation = #llvm.loop_annotation<licm = <disable = true>>}
//   SCF-NOT:   loop_annotation
func.func @rows(%a: memref<?x3xf32>, %b: memref<?x3xf32>,
                %c: memref<?x16xf32>, %d: memref<?x16xf32>,
                %e: memref<?x1024xf32>, %f: memref<?x?xf32>) {
  linalg.copy ins(%a : memref<?x3xf32>) outs(%b : memref<?x3xf32>)
  linalg.copy ins(%c : memref<?x16xf32>) outs(%d : memref<?x16xf32>)
  linalg.copy ins(%e : memref<?x1024xf32>) outs(%e : memref<?x1024xf32>)
  linalg.copy ins(%f : memref<?x?xf32>) outs(%f : memref<?x?xf32>)
  return
}
