// RUN: mlir-opt %s -fold-static-memref-metadata | FileCheck %s --check-prefixes=CHECK,FOLD
// RUN: mlir-opt %s -expand-strided-metadata | FileCheck %s --check-prefixes=CHECK,FOLD
// RUN: mlir-opt %s -transform-interpreter | FileCheck %s --check-prefixes=CHECK,FOLD
// RUN: mlir-opt %s -expand-strided-metadata=fold-static-metadata=false | FileCheck %s --check-prefixes=CHECK,KEEP
// RUN: mlir-opt %s -canonicalize | FileCheck %s --check-prefixes=CHECK,KEEP
// RUN: mlir-opt %s -fold-memref-alias-ops -sccp -cse | FileCheck %s --check-prefixes=CHECK,KEEP

// CHECK-LABEL: func @all_static
//    FOLD-DAG:   %[[OFFSET:.+]] = arith.constant 7 : index
//    FOLD-DAG:   %[[SIZE:.+]] = arith.constant 0 : index
//    FOLD-DAG:   %[[STRIDE:.+]] = arith.constant -2 : index
//   KEEP-NEXT:   %{{.+}}, %[[OFFSET:.+]], %[[SIZE:.+]], %[[STRIDE:.+]] = memref.extract_strided_metadata
//  CHECK-NEXT:   return %[[OFFSET]], %[[SIZE]], %[[STRIDE]]
func.func @all_static(%m: memref<0xf32, strided<[-2], offset: 7>>) -> (index, index, index) {
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m
      : memref<0xf32, strided<[-2], offset: 7>> -> memref<f32>, index, index, index
  return %offset, %size, %stride : index, index, index
}

// CHECK-LABEL: func @some_static
//   FOLD-NEXT:   %[[STRIDE:.+]] = arith.constant 2 : index
//   FOLD-NEXT:   %[[BASE:.+]], %[[OFFSET:.+]], %[[SIZE:.+]], %{{.+}} = memref.extract_strided_metadata
//   KEEP-NEXT:   %[[BASE:.+]], %[[OFFSET:.+]], %[[SIZE:.+]], %[[STRIDE:.+]] = memref.extract_strided_metadata
//  CHECK-NEXT:   return %[[BASE]], %[[OFFSET]], %[[SIZE]], %[[STRIDE]]
func.func @some_static(%m: memref<?xf32, strided<[2], offset: ?>>) -> (memref<f32>, index, index, index) {
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m
      : memref<?xf32, strided<[2], offset: ?>> -> memref<f32>, index, index, index
  return %base, %offset, %size, %stride : memref<f32>, index, index, index
}

// CHECK-LABEL: func @rank_zero
//   FOLD-NEXT:   %[[OFFSET:.+]] = arith.constant 0 : index
//   KEEP-NEXT:   %{{.+}}, %[[OFFSET:.+]] = memref.extract_strided_metadata
//  CHECK-NEXT:   return %[[OFFSET]]
func.func @rank_zero(%m: memref<f32, 1>) -> index {
  %base, %offset = memref.extract_strided_metadata %m : memref<f32, 1> -> memref<f32, 1>, index
  return %offset : index
}

// CHECK-LABEL: func @static_before_cast
//   FOLD-NEXT:   %[[SIZE:.+]] = arith.constant 3 : index
//   KEEP-NEXT:   %{{.+}}, %{{.+}}, %[[SIZE:.+]], %{{.+}} = memref.extract_strided_metadata %arg0
//  CHECK-NEXT:   return %[[SIZE]]
func.func @static_before_cast(%m: memref<3xf32>) -> index {
  %cast = memref.cast %m : memref<3xf32> to memref<?xf32>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %cast
      : memref<?xf32> -> memref<f32>, index, index, index
  return %size : index
}

// CHECK-LABEL: func @static_after_cast
//   FOLD-NEXT:   %[[SIZE:.+]] = arith.constant 3 : index
//   FOLD-NEXT:   %[[BASE:.+]], %{{.+}}, %{{.+}}, %{{.+}} = memref.extract_strided_metadata %arg0
//   KEEP-NEXT:   %[[CAST:.+]] = memref.cast
//   KEEP-NEXT:   %[[BASE:.+]], %{{.+}}, %[[SIZE:.+]], %{{.+}} = memref.extract_strided_metadata %[[CAST]]
//  CHECK-NEXT:   return %[[BASE]], %[[SIZE]]
func.func @static_after_cast(%m: memref<?xf32>) -> (memref<f32>, index) {
  %cast = memref.cast %m : memref<?xf32> to memref<3xf32>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %cast
      : memref<3xf32> -> memref<f32>, index, index, index
  return %base, %size : memref<f32>, index
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %funcs = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %funcs {
      transform.apply_patterns.memref.fold_static_metadata
    } : !transform.any_op
    transform.yield
  }
}
