// RUN: mlir-opt %s -one-shot-bufferize -replace-unaccessed-allocs -o %t
// RUN: FileCheck %s --check-prefix=IR < %t
// RUN: mlir-opt %t -convert-linalg-to-loops -convert-vector-to-scf -lower-affine \
// RUN:     -generate-runtime-verification -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The window only gives a shape, so it needs no buffer and is never read.

// IR: %[[WINDOW:.+]] = memref.null : memref<2xf32>
// IR: linalg.pooling_nwc_sum ins(%{{.+}}, %[[WINDOW]] :
func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %in = arith.constant dense<[[[1.0], [2.0], [4.0], [8.0]]]> : tensor<1x4x1xf32>
  %zeros = arith.constant dense<0.0> : tensor<1x3x1xf32>
  %window = tensor.empty() : tensor<2xf32>
  %sums = linalg.pooling_nwc_sum ins(%in, %window : tensor<1x4x1xf32>, tensor<2xf32>)
      outs(%zeros : tensor<1x3x1xf32>) -> tensor<1x3x1xf32>
  %first = tensor.extract %sums[%c0, %c0, %c0] : tensor<1x3x1xf32>
  %last = tensor.extract %sums[%c0, %c2, %c0] : tensor<1x3x1xf32>
  // CHECK: 3
  vector.print %first : f32
  // CHECK-NEXT: 12
  vector.print %last : f32
  return
}
