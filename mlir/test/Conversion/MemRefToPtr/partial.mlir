// RUN: mlir-opt %s -convert-memref-to-ptr | FileCheck %s

// CHECK-LABEL: func @other_user
//       CHECK:   %[[P:.*]] = ptr.alloc
//       CHECK:   %[[M:.*]] = ptr.to_memref %[[P]](%{{.*}}) allocated %[[P]]
//       CHECK:   memref.atomic_rmw addi %{{.*}}, %[[M]]
func.func @other_user(%n: index, %v: i32) -> i32 {
  %m = memref.alloc(%n) : memref<?xi32>
  %old = memref.atomic_rmw addi %v, %m[%n] : (i32, memref<?xi32>) -> i32
  return %old : i32
}

// CHECK-LABEL: func @not_strided
//       CHECK:   memref.load
func.func @not_strided(%m: memref<8xf32, affine_map<(i) -> (i floordiv 2, i mod 2)>>, %i: index) -> f32 {
  %v = memref.load %m[%i] : memref<8xf32, affine_map<(i) -> (i floordiv 2, i mod 2)>>
  return %v : f32
}

// A vector of i1 is packed, and an array of them is not.
// CHECK-LABEL: func @bits
//       CHECK:   vector.load
func.func @bits(%m: memref<8xi1>, %i: index) -> vector<8xi1> {
  %v = vector.load %m[%i] : memref<8xi1>, vector<8xi1>
  return %v : vector<8xi1>
}

// CHECK-LABEL: func @sizes_stay_symbols
//       CHECK:   memref.extract_strided_metadata
//       CHECK:   affine.for
//       CHECK:     %[[CHOSEN:.*]] = memref.dim
//       CHECK:     affine.for %{{.*}} = %[[CHOSEN]] to %{{.*}}#1
func.func @sizes_stay_symbols(%m: memref<?x?xf32>, %p: ptr, %dim: index) {
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to 4 {
    %from = memref.dim %m, %dim : memref<?x?xf32>
    %to = memref.dim %m, %c1 : memref<?x?xf32>
    affine.for %j = %from to %to {
      ptr.store %j, %p : index, ptr
    }
  }
  return
}

// CHECK-LABEL: func @unknown_metadata
//       CHECK:   ptr.from_ptr %{{.*}} metadata
//       CHECK:   ptr.from_ptr
func.func @unknown_metadata(%p: ptr, %metadata: !ptr.ptr_metadata<memref<?xf32>>)
    -> (memref<?xf32>, memref<?xf32>) {
  %opaque = ptr.from_ptr %p metadata %metadata : ptr -> memref<?xf32>
  %missing = ptr.from_ptr %p : ptr -> memref<?xf32>
  return %opaque, %missing : memref<?xf32>, memref<?xf32>
}
