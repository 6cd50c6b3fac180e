// RUN: mlir-opt %s -affine-parallelize | FileCheck %s

// CHECK-LABEL: @memref_ops
// CHECK: affine.parallel
func.func @memref_ops(%m: memref<64xf32>) {
  affine.for %i = 0 to 8 {
    %x = memref.load %m[%i] : memref<64xf32>
    memref.store %x, %m[%i] : memref<64xf32>
  }
  return
}

// CHECK-LABEL: @memref_ops_shift
// CHECK-NOT: affine.parallel
func.func @memref_ops_shift(%m: memref<64xf32>) {
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to 8 {
    %next = arith.addi %i, %c1 : index
    %x = memref.load %m[%i] : memref<64xf32>
    memref.store %x, %m[%next] : memref<64xf32>
  }
  return
}

// CHECK-LABEL: @other_dialect
// CHECK: affine.parallel
func.func @other_dialect(%m: memref<64xf32>) {
  affine.for %i = 0 to 8 {
    %x = test.indexed_load %m[%i] : memref<64xf32>
    test.indexed_store %x, %m[%i] : memref<64xf32>
  }
  return
}

// CHECK-LABEL: @other_dialect_one_element
// CHECK-NOT: affine.parallel
func.func @other_dialect_one_element(%m: memref<64xf32>, %x: f32, %n: index) {
  affine.for %i = 0 to 8 {
    test.indexed_store %x, %m[%n] : memref<64xf32>
  }
  return
}

// CHECK-LABEL: @not_plain
// CHECK-NOT: affine.parallel
func.func @not_plain(%m: memref<64xf32>, %x: f32) {
  affine.for %i = 0 to 8 {
    test.indexed_store %x, %m[%i] {special} : memref<64xf32>
  }
  return
}

// CHECK-LABEL: @loaded_column
// CHECK: affine.parallel
func.func @loaded_column(%x: f32, %columns: memref<8xindex>) {
  %m = memref.alloc() : memref<8x8xf32>
  affine.for %i = 0 to 8 {
    %column = affine.load %columns[%i] : memref<8xindex>
    memref.store %x, %m[%i, %column] : memref<8x8xf32>
  }
  return
}

// CHECK-LABEL: @loaded_index
// CHECK-NOT: affine.parallel
func.func @loaded_index(%x: f32, %indices: memref<8xindex>) {
  %m = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 8 {
    %index = affine.load %indices[%i] : memref<8xindex>
    memref.store %x, %m[%index] : memref<64xf32>
  }
  return
}

// CHECK-LABEL: @product_wraps
// CHECK-NOT: affine.parallel
func.func @product_wraps(%m: memref<64xf32>, %x: f32) {
  %big = arith.constant 0x100000000 : index
  affine.for %i = 0 to 8 {
    %half = arith.muli %i, %big : index
    %zero = arith.muli %half, %big : index
    memref.store %x, %m[%zero] : memref<64xf32>
  }
  return
}

// CHECK-LABEL: @delinearized
// CHECK: affine.parallel
func.func @delinearized(%m: memref<8x8xf32>, %x: f32) {
  affine.for %i = 0 to 64 {
    %row, %column = affine.delinearize_index %i into (8, 8) : index, index
    affine.store %x, %m[%row, %column] : memref<8x8xf32>
  }
  return
}

// CHECK-LABEL: @same_indices_through_a_cast
// CHECK: affine.parallel
func.func @same_indices_through_a_cast(%m: memref<64xf32>) {
  %view = memref.cast %m : memref<64xf32> to memref<?xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %m[%i] : memref<64xf32>
    affine.store %x, %view[%i] : memref<?xf32>
  }
  return
}

memref.global "private" @global : memref<64xf32>

// CHECK-LABEL: @two_uses_of_a_global
// CHECK: affine.parallel
func.func @two_uses_of_a_global() {
  %a = memref.get_global @global : memref<64xf32>
  %b = memref.get_global @global : memref<64xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : memref<64xf32>
    affine.store %x, %b[%i] : memref<64xf32>
  }
  return
}

// CHECK-LABEL: @vectors_from_a_symbol
// CHECK: affine.parallel
func.func @vectors_from_a_symbol(%m: memref<64xf32>, %n: index) {
  affine.for %i = %n to 60 step 4 {
    %x = affine.vector_load %m[%i] : memref<64xf32>, vector<4xf32>
    affine.vector_store %x, %m[%i] : memref<64xf32>, vector<4xf32>
  }
  return
}

// CHECK-LABEL: @vectors_from_a_maximum
// CHECK: affine.parallel
func.func @vectors_from_a_maximum(%m: memref<64xf32>, %n: index) {
  affine.for %i = max affine_map<()[s0] -> (s0, 3)>()[%n] to 60 step 4 {
    %x = affine.vector_load %m[%i] : memref<64xf32>, vector<4xf32>
    affine.vector_store %x, %m[%i] : memref<64xf32>, vector<4xf32>
  }
  return
}

// CHECK-LABEL: @scalable_vectors
// CHECK-NOT: affine.parallel
func.func @scalable_vectors(%m: memref<64xf32>, %x: vector<[4]xf32>) {
  affine.for %i = 0 to 32 step 4 {
    vector.store %x, %m[%i] : memref<64xf32>, vector<[4]xf32>
  }
  return
}

// CHECK-LABEL: @once_in_then
// CHECK: affine.parallel
func.func @once_in_then(%m: memref<64xf32>, %x: f32) {
  affine.for %i = 0 to 8 {
    affine.if affine_set<(d0) : (d0 == 0)>(%i) {
      affine.store %x, %m[0] : memref<64xf32>
    }
  }
  return
}

// CHECK-LABEL: @often_in_else
// CHECK-NOT: affine.parallel
func.func @often_in_else(%m: memref<64xf32>, %x: f32) {
  affine.for %i = 0 to 8 {
    affine.if affine_set<(d0) : (d0 == 0)>(%i) {
    } else {
      affine.store %x, %m[0] : memref<64xf32>
    }
  }
  return
}
