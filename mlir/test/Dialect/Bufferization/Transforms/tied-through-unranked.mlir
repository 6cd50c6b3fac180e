// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries \
// RUN:     function-boundary-type-conversion=contiguous-layout-map" \
// RUN: | FileCheck %s

func.func private @matrix(tensor<?x?xf32>)

// What is behind an unranked tensor may have another rank, and proves nothing.
// CHECK-LABEL: func @other_rank
//       CHECK:   memref.copy
//       CHECK:   call @matrix
func.func @other_rank(%t: tensor<?xf32>, %is_matrix: i1) {
  %unranked = tensor.cast %t : tensor<?xf32> to tensor<*xf32>
  scf.if %is_matrix {
    %m = tensor.cast %unranked : tensor<*xf32> to tensor<?x?xf32>
    func.call @matrix(%m) : (tensor<?x?xf32>) -> ()
  }
  return
}
