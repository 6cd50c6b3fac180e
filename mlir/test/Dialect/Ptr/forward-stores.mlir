// RUN: mlir-opt %s -forward-memref-stores | FileCheck %s

!ptr = !ptr.ptr<#ptr.generic_space>
!buffer = memref<4xi32, #ptr.generic_space>

// CHECK-LABEL: func @to_ptr(
// CHECK-NEXT: return %arg0
func.func @to_ptr(%v: i32) -> i32 {
  %a = memref.alloca() : !buffer
  %p = ptr.to_ptr %a : !buffer -> !ptr
  ptr.store %v, %p alignment = 4 : i32, !ptr
  %x = affine.load %a[0] : !buffer
  return %x : i32
}

// CHECK-LABEL: func @from_ptr(
// CHECK-NOT: load
// CHECK: return %arg1
func.func @from_ptr(%a: !buffer, %v: i32) -> i32 {
  %c4 = arith.constant 4 : index
  %p = ptr.to_ptr %a : !buffer -> !ptr
  %q = ptr.ptr_add %p, %c4 : !ptr, index
  %metadata = ptr.get_metadata %a : !buffer
  %b = ptr.from_ptr %q metadata %metadata : !ptr -> !buffer
  affine.store %v, %a[2] : !buffer
  %x = affine.load %b[1] : !buffer
  return %x : i32
}

// CHECK-LABEL: func @atomics_stay(
// CHECK-COUNT-2: ptr.store {{.*}} atomic
// CHECK-NEXT: %[[X:.*]] = ptr.load {{.*}} atomic
// CHECK-NEXT: ptr.load {{.*}} atomic
// CHECK-NEXT: return %[[X]]
func.func @atomics_stay(%p: !ptr, %v: i32) -> i32 {
  ptr.store %v, %p atomic unordered alignment = 4 : i32, !ptr
  ptr.store %v, %p atomic monotonic alignment = 4 : i32, !ptr
  %x = ptr.load %p atomic monotonic alignment = 4 : !ptr -> i32
  %unused = ptr.load %p atomic acquire alignment = 4 : !ptr -> i32
  return %x : i32
}

// Another thread may read the first store, and write what the load reads.
// CHECK-LABEL: func @not_across_an_atomic(
// CHECK: ptr.store %arg1, %arg0
// CHECK-NEXT: atomic release
// CHECK-NEXT: ptr.store %arg1, %arg0
// CHECK-NEXT: atomic acquire
// CHECK-NEXT: %[[X:.*]] = ptr.load %arg0
// CHECK-NEXT: return %[[X]]
func.func @not_across_an_atomic(%data: !ptr, %v: i32) -> i32 {
  %c4 = arith.constant 4 : index
  %flag = ptr.ptr_add %data, %c4 : !ptr, index
  ptr.store %v, %data : i32, !ptr
  ptr.store %v, %flag atomic release alignment = 4 : i32, !ptr
  ptr.store %v, %data : i32, !ptr
  %ready = ptr.load %flag atomic acquire alignment = 4 : !ptr -> i32
  %x = ptr.load %data : !ptr -> i32
  return %x : i32
}

// CHECK-LABEL: func @masked(
// CHECK: affine.store
// CHECK-NEXT: ptr.masked_load
// CHECK-NEXT: affine.store
// CHECK-NEXT: ptr.masked_store
// CHECK-NEXT: affine.load
func.func @masked(%v: i32, %mask: vector<4xi1>, %rest: vector<4xi32>) -> i32 {
  %a = memref.alloca() : !buffer
  %p = ptr.to_ptr %a : !buffer -> !ptr
  affine.store %v, %a[2] : !buffer
  %old = ptr.masked_load %p, %mask, %rest : !ptr -> vector<4xi32>
  affine.store %v, %a[2] : !buffer
  ptr.masked_store %old, %p, %mask : vector<4xi32>, !ptr
  %x = affine.load %a[2] : !buffer
  return %x : i32
}

// CHECK-LABEL: func @gather_scatter(
// CHECK: affine.store
// CHECK-NEXT: ptr.gather
// CHECK-NEXT: affine.store
// CHECK-NEXT: ptr.scatter
// CHECK-NEXT: affine.load
func.func @gather_scatter(%v: i32, %mask: vector<4xi1>, %offsets: vector<4xi32>) -> i32 {
  %a = memref.alloca() : !buffer
  %p = ptr.to_ptr %a : !buffer -> !ptr
  %lanes = ptr.ptr_add %p, %offsets : !ptr, vector<4xi32>
  affine.store %v, %a[2] : !buffer
  %old = ptr.gather %lanes, %mask, %offsets : vector<4x!ptr> -> vector<4xi32>
  affine.store %v, %a[2] : !buffer
  ptr.scatter %old, %lanes, %mask : vector<4xi32>, vector<4x!ptr>
  %x = affine.load %a[2] : !buffer
  return %x : i32
}
