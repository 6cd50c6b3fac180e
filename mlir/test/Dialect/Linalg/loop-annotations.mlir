// RUN: mlir-opt %s -convert-linalg-to-loops -mlir-print-local-scope \
// RUN: | FileCheck %s
// RUN: mlir-opt %s -convert-linalg-to-loops -convert-scf-to-cf -convert-to-llvm \
// RUN:   -reconcile-unrealized-casts \
// RUN: | mlir-translate -mlir-to-llvmir | FileCheck %s --check-prefix=LLVM
// RUN: mlir-opt %s -convert-linalg-to-parallel-loops \
// RUN: | FileCheck %s --check-prefix=PARALLEL

// CHECK-LABEL: func @outer_loops
//       CHECK:   memref.store
//  CHECK-NEXT:   }{{$}}
//  CHECK-NEXT:   } {loop_annotation = #llvm.loop_annotation<vectorize = <disable = true>>}
//  CHECK-NEXT:   } {loop_annotation = #llvm.loop_annotation<licm = <disable = true>>}

// LLVM-DAG: "llvm.loop.vectorize.enable", i1 false
// LLVM-DAG: "llvm.licm.disable"

// PARALLEL-NOT: loop_annotation
func.func @outer_loops(%value: f32, %out: memref<2x3x4xf32>) {
  linalg.fill {loop_annotations = [
      #llvm.loop_annotation<licm = <disable = true>>,
      #llvm.loop_annotation<vectorize = <disable = true>>]}
    ins(%value : f32) outs(%out : memref<2x3x4xf32>)
  return
}
