// RUN: mlir-opt %s -one-shot-bufferize="bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map" | FileCheck %s

func.func private @use(tensor<?x?xf32> {bufferization.access = "read"})

// CHECK-LABEL: func @leading_rows
//   CHECK-NOT:   memref.alloc
//       CHECK:   %[[VIEW:.*]] = memref.subview
//  CHECK-NEXT:   %[[CAST:.*]] = memref.cast %[[VIEW]]
//  CHECK-NEXT:   call @use(%[[CAST]])
func.func @leading_rows(%t: tensor<?x?xf32>, %n: index, %k: index) {
  %c1 = arith.constant 1 : index
  %m = tensor.dim %t, %c1 : tensor<?x?xf32>
  %s = tensor.extract_slice %t[0, 0] [%n, %m] [1, 1]
      : tensor<?x?xf32> to tensor<?x?xf32>
  call @use(%s) : (tensor<?x?xf32>) -> ()
  return
}

// CHECK-LABEL: func @parts_of_rows
//       CHECK:   memref.copy
func.func @parts_of_rows(%t: tensor<?x?xf32>, %n: index, %k: index) {
  %c1 = arith.constant 1 : index
  %m = tensor.dim %t, %c1 : tensor<?x?xf32>
  %s = tensor.extract_slice %t[0, 0] [%n, %k] [1, 1]
      : tensor<?x?xf32> to tensor<?x?xf32>
  call @use(%s) : (tensor<?x?xf32>) -> ()
  return
}

// CHECK-LABEL: func @later_rows
//       CHECK:   memref.copy
func.func @later_rows(%t: tensor<?x?xf32>, %n: index, %k: index) {
  %c1 = arith.constant 1 : index
  %m = tensor.dim %t, %c1 : tensor<?x?xf32>
  %s = tensor.extract_slice %t[%k, 0] [%n, %m] [1, 1]
      : tensor<?x?xf32> to tensor<?x?xf32>
  call @use(%s) : (tensor<?x?xf32>) -> ()
  return
}

// CHECK-LABEL: func @rows_of_rows
//   CHECK-NOT:   memref.copy
//       CHECK:   return
func.func @rows_of_rows(%t: tensor<?x?xf32>, %n: index, %k: index) {
  %c1 = arith.constant 1 : index
  %m = tensor.dim %t, %c1 : tensor<?x?xf32>
  %r = tensor.extract_slice %t[0, 0] [%n, %m] [1, 1]
      : tensor<?x?xf32> to tensor<?x?xf32>
  %s = tensor.extract_slice %r[0, 0] [%k, %m] [1, 1]
      : tensor<?x?xf32> to tensor<?x?xf32>
  call @use(%s) : (tensor<?x?xf32>) -> ()
  return
}

// CHECK-LABEL: func @rows_of_parts
//       CHECK:   memref.copy
func.func @rows_of_parts(%t: tensor<?x?xf32>, %n: index, %k: index) {
  %r = tensor.extract_slice %t[0, 0] [%n, %k] [1, 1]
      : tensor<?x?xf32> to tensor<?x?xf32>
  %s = tensor.extract_slice %r[0, 0] [%k, %k] [1, 1]
      : tensor<?x?xf32> to tensor<?x?xf32>
  call @use(%s) : (tensor<?x?xf32>) -> ()
  return
}

// CHECK-LABEL: func @expanded_rows
//   CHECK-NOT:   memref.copy
//       CHECK:   return
func.func @expanded_rows(%t: tensor<?xf32>, %n: index, %m: index, %k: index) {
  %e = tensor.expand_shape %t [[0, 1]] output_shape [%n, %m]
      : tensor<?xf32> into tensor<?x?xf32>
  %c1 = arith.constant 1 : index
  %width = tensor.dim %e, %c1 : tensor<?x?xf32>
  %s = tensor.extract_slice %e[0, 0] [%k, %width] [1, 1]
      : tensor<?x?xf32> to tensor<?x?xf32>
  call @use(%s) : (tensor<?x?xf32>) -> ()
  return
}
