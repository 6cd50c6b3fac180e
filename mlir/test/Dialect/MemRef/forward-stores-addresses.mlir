// RUN: mlir-opt %s -forward-memref-stores | FileCheck %s

// CHECK-LABEL: func @through_a_tensor(
// CHECK: %[[X:.*]] = affine.load
// CHECK-NEXT: return %[[X]]
func.func @through_a_tensor(%v: i32, %w: i32) -> i32 {
  %a = memref.alloc() : memref<i32>
  affine.store %v, %a[] : memref<i32>
  %t = bufferization.to_tensor %a restrict writable : memref<i32> to tensor<i32>
  %m = bufferization.to_buffer %t : tensor<i32> to memref<i32>
  affine.store %w, %m[] : memref<i32>
  %x = affine.load %a[] : memref<i32>
  return %x : i32
}

// CHECK-LABEL: func @remainder_of_a_wrapped_product(
// CHECK: %[[X:.*]] = affine.load
// CHECK-NEXT: return %[[X]]
func.func @remainder_of_a_wrapped_product(%x: index) -> i32 {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %k = arith.constant 6364136223846793005 : index
  %a = memref.alloca() : memref<5xi32>
  %h = arith.muli %x, %k : index
  affine.store %c1, %a[0] : memref<5xi32>
  affine.store %c2, %a[symbol(%h) mod 5] : memref<5xi32>
  %r = affine.load %a[0] : memref<5xi32>
  return %r : i32
}

// CHECK-LABEL: func @adjacent_vectors(
// CHECK: return %arg1
func.func @adjacent_vectors(%a: memref<16xf32>, %v: vector<4xf32>, %w: vector<4xf32>) -> vector<4xf32> {
  affine.vector_store %v, %a[0] : memref<16xf32>, vector<4xf32>
  affine.vector_store %w, %a[4] : memref<16xf32>, vector<4xf32>
  %x = affine.vector_load %a[0] : memref<16xf32>, vector<4xf32>
  return %x : vector<4xf32>
}

// CHECK-LABEL: func @wide_element(
// CHECK: return %arg1
func.func @wide_element(%a: memref<4xvector<32xf32>>, %v: vector<32xf32>) -> vector<32xf32> {
  affine.store %v, %a[0] : memref<4xvector<32xf32>>
  %x = affine.load %a[0] : memref<4xvector<32xf32>>
  return %x : vector<32xf32>
}

// CHECK-LABEL: func @large_copies_stay(
// CHECK-COUNT-2: memref.copy
func.func @large_copies_stay(%in: memref<512xf32>, %out: memref<512xf32>) {
  %0 = memref.alloca() : memref<512xf32>
  memref.copy %in, %0 : memref<512xf32> to memref<512xf32>
  memref.copy %0, %out : memref<512xf32> to memref<512xf32>
  return
}

// CHECK-LABEL: func @copy_to_dynamic(
// CHECK-NOT: alloca
// CHECK: memref.store %arg1, %arg0
func.func @copy_to_dynamic(%out: memref<?xi32>, %v: i32) {
  %a = memref.alloca() : memref<1xi32>
  affine.store %v, %a[0] : memref<1xi32>
  memref.copy %a, %out : memref<1xi32> to memref<?xi32>
  return
}

// CHECK-LABEL: func @copy_cast(
// CHECK: return %arg0
func.func @copy_cast(%v: i32) -> i32 {
  %a = memref.alloca() : memref<2xi32>
  %b = memref.alloca() : memref<2xi32>
  affine.store %v, %a[1] : memref<2xi32>
  %c = memref.cast %a : memref<2xi32> to memref<?xi32>
  memref.copy %c, %b : memref<?xi32> to memref<2xi32>
  %x = affine.load %b[1] : memref<2xi32>
  return %x : i32
}

memref.global "private" constant @w : memref<2xi32> = dense_resource<w>

// CHECK-LABEL: func @resource(
// CHECK: %[[TWO:.*]] = arith.constant 2 : i32
// CHECK-NEXT: return %[[TWO]]
func.func @resource() -> i32 {
  %g = memref.get_global @w : memref<2xi32>
  %x = affine.load %g[1] : memref<2xi32>
  return %x : i32
}

{-# dialect_resources: { builtin: { w: "0x040000000100000002000000" } } #-}
