// RUN: mlir-opt %s -canonicalize | FileCheck %s

!ptr = !ptr.ptr<#ptr.generic_space>

// CHECK-LABEL: @broadcast_stays
// CHECK: %[[ALL:.*]] = ptr.ptr_add
// CHECK-NEXT: return %[[ALL]]
func.func @broadcast_stays(%p: !ptr) -> vector<4x!ptr> {
  %zeros = arith.constant dense<0> : vector<4xi32>
  %all = ptr.ptr_add %p, %zeros : !ptr, vector<4xi32>
  return %all : vector<4x!ptr>
}

// CHECK-LABEL: @elementwise_folds
// CHECK-NEXT: return %arg0
func.func @elementwise_folds(%p: vector<4x!ptr>) -> vector<4x!ptr> {
  %zeros = arith.constant dense<0> : vector<4xi32>
  %all = ptr.ptr_add %p, %zeros : vector<4x!ptr>, vector<4xi32>
  return %all : vector<4x!ptr>
}
