// RUN: mlir-opt %s -convert-memref-to-ptr | FileCheck %s

// CHECK-LABEL: func @other_user
//       CHECK:   %[[P:.*]] = ptr.alloc
//       CHECK:   %[[M:.*]] = ptr.to_memref %[[P]](%{{.*}}) allocated %[[P]]
//       CHECK:   call @other_user(%{{.*}}, %[[M]])
func.func @other_user(%n: index, %other: memref<?xi32>) {
  %m = memref.alloc(%n) : memref<?xi32>
  call @other_user(%n, %m) : (index, memref<?xi32>) -> ()
  return
}

// CHECK-LABEL: func @not_strided
//       CHECK:   memref.load
func.func @not_strided(%m: memref<8xf32, affine_map<(i) -> (i floordiv 2, i mod 2)>>, %i: index) -> f32 {
  %v = memref.load %m[%i] : memref<8xf32, affine_map<(i) -> (i floordiv 2, i mod 2)>>
  return %v : f32
}

// CHECK-LABEL: func @reshape_to_unranked
//       CHECK:   memref.reshape
func.func @reshape_to_unranked(%m: memref<6xi32>, %shape: memref<?xindex>) -> memref<*xi32> {
  %r = memref.reshape %m(%shape) : (memref<6xi32>, memref<?xindex>) -> memref<*xi32>
  return %r : memref<*xi32>
}

// The fold of this mask does not come to an end.
// CHECK-LABEL: func @full_mask
//       CHECK:   vector.transfer_write
func.func @full_mask(%m: memref<8xf32, affine_map<(i) -> (i mod 4)>>, %v: vector<4xf32>, %i: index) {
  %all = vector.constant_mask [4] : vector<4xi1>
  vector.mask %all {
    vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<8xf32, affine_map<(i) -> (i mod 4)>>
  } : vector<4xi1>
  return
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
