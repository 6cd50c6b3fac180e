// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @cast_outputs
//  CHECK-SAME:     %[[A:.*]]: tensor<4xi32>, %[[B:.*]]: tensor<4xi32>, %[[X:.*]]: tensor<1xi32>, %[[Y:.*]]: tensor<1xi32>
//       CHECK:   shared_outs(%[[P:.*]] = %[[A]], %[[Q:.*]] = %[[B]])
//       CHECK:     tensor.parallel_insert_slice %[[Y]] into %[[Q]]
//  CHECK-NEXT:     tensor.parallel_insert_slice %[[X]] into %[[P]]
//  CHECK-NEXT:     tensor.parallel_insert_slice %[[X]] into %[[Q]]
func.func @cast_outputs(%a: tensor<4xi32>, %b: tensor<4xi32>, %x: tensor<1xi32>, %y: tensor<1xi32>)
    -> (tensor<?xi32>, tensor<?xi32>) {
  %da = tensor.cast %a : tensor<4xi32> to tensor<?xi32>
  %db = tensor.cast %b : tensor<4xi32> to tensor<?xi32>
  %r:2 = scf.forall (%i) in (2) shared_outs(%p = %da, %q = %db) -> (tensor<?xi32>, tensor<?xi32>) {
    %j = affine.apply affine_map<(i) -> (i + 2)>(%i)
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %y into %q[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
      tensor.parallel_insert_slice %x into %p[%i] [1] [1] : tensor<1xi32> into tensor<?xi32>
      tensor.parallel_insert_slice %x into %q[%j] [1] [1] : tensor<1xi32> into tensor<?xi32>
    }
  }
  return %r#0, %r#1 : tensor<?xi32>, tensor<?xi32>
}

// CHECK-LABEL: func @one_iteration
//  CHECK-SAME:     %[[A:.*]]: tensor<4xi32>, %[[X:.*]]: tensor<1xi32>, %[[Y:.*]]: tensor<1xi32>
//       CHECK:   %[[Q0:.*]] = tensor.insert_slice %[[Y]] into %[[A]][0]
//       CHECK:   %[[P:.*]] = tensor.insert_slice %[[X]] into %[[A]][0]
//       CHECK:   %[[Q1:.*]] = tensor.insert_slice %[[X]] into %[[Q0]][2]
//       CHECK:   return %[[P]], %[[Q1]], %[[A]]
func.func @one_iteration(%a: tensor<4xi32>, %x: tensor<1xi32>, %y: tensor<1xi32>)
    -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
  %r:3 = scf.forall (%i) in (1) shared_outs(%p = %a, %q = %a, %unchanged = %a)
      -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %y into %q[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
      tensor.parallel_insert_slice %x into %p[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
      tensor.parallel_insert_slice %x into %q[2] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %r#0, %r#1, %r#2 : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
}
