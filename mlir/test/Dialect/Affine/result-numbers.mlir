// RUN: mlir-opt %s | mlir-opt | FileCheck %s

// CHECK-LABEL: @results_of_one_op
func.func @results_of_one_op(%m: memref<?x?x?xf32>, %n: index) {
  // CHECK: %[[I:.*]]:2 = affine.delinearize_index
  %i:2 = affine.delinearize_index %n into (3, 4) : index, index
  // CHECK: affine.load %{{.*}}[%[[I]]#1, %[[I]]#0, %[[I]]#1 + 1]
  %0 = affine.load %m[%i#1, %i#0, %i#1 + 1] : memref<?x?x?xf32>
  // CHECK: affine.store %{{.*}}[symbol(%[[I]]#1), symbol(%[[I]]#0), 0]
  affine.store %0, %m[symbol(%i#1), symbol(%i), 0] : memref<?x?x?xf32>
  return
}
