// RUN: mlir-opt %s -affine-parallelize | FileCheck %s

// CHECK-LABEL: @shift_through_a_view
// CHECK: affine.for
func.func @shift_through_a_view(%m: memref<5xf32>) {
  %view = memref.cast %m : memref<5xf32> to memref<?xf32>
  affine.for %i = 0 to 4 {
    %x = affine.load %m[%i] : memref<5xf32>
    affine.store %x, %view[%i + 1] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: @shift_through_assume_alignment
// CHECK: affine.for
func.func @shift_through_assume_alignment(%m: memref<5xf32>) {
  %aligned = memref.assume_alignment %m, 16 : memref<5xf32>
  affine.for %i = 0 to 4 {
    %x = affine.load %m[%i] : memref<5xf32>
    affine.store %x, %aligned[%i + 1] : memref<5xf32>
  }
  return
}

// CHECK-LABEL: @shift_through_distinct_objects
// CHECK: affine.for
func.func @shift_through_distinct_objects(%other: memref<5xf32>) {
  %m = memref.alloc() : memref<5xf32>
  %a, %b = memref.distinct_objects %other, %m : memref<5xf32>, memref<5xf32>
  %view = memref.cast %b : memref<5xf32> to memref<?xf32>
  affine.for %i = 0 to 4 {
    %x = affine.load %m[%i] : memref<5xf32>
    affine.store %x, %view[%i + 1] : memref<?xf32>
  }
  return
}

// A result is distinct from all that its operand is distinct from.

// CHECK-LABEL: @result_and_third_buffer
// CHECK: affine.parallel
func.func @result_and_third_buffer(%m: memref<5xf32>, %n: memref<5xf32>, %out: memref<5xf32> {llvm.noalias}) {
  %a, %b = memref.distinct_objects %m, %n : memref<5xf32>, memref<5xf32>
  affine.for %i = 0 to 4 {
    %x = affine.load %a[%i] : memref<5xf32>
    affine.store %x, %out[%i + 1] : memref<5xf32>
  }
  return
}

func.func private @get() -> memref<5xf32>

// CHECK-LABEL: @declared_distinct
// CHECK: affine.parallel
func.func @declared_distinct() {
  %m = call @get() : () -> memref<5xf32>
  %n = call @get() : () -> memref<5xf32>
  %a, %b = memref.distinct_objects %m, %n : memref<5xf32>, memref<5xf32>
  %aligned = memref.assume_alignment %b, 16 : memref<5xf32>
  affine.for %i = 0 to 4 {
    %x = affine.load %a[%i] : memref<5xf32>
    affine.store %x, %aligned[%i + 1] : memref<5xf32>
  }
  return
}

// The two buffers change places from one iteration to the next.

// CHECK-LABEL: @distinct_only_within_an_iteration
// CHECK: affine.for
func.func @distinct_only_within_an_iteration(%m: memref<5xf32>, %n: memref<5xf32>) {
  affine.for %i = 0 to 4 {
    %odd = arith.index_cast %i : index to i1
    %from = arith.select %odd, %m, %n : memref<5xf32>
    %to = arith.select %odd, %n, %m : memref<5xf32>
    %a, %b = memref.distinct_objects %from, %to : memref<5xf32>, memref<5xf32>
    %x = affine.load %a[%i] : memref<5xf32>
    affine.store %x, %b[%i + 1] : memref<5xf32>
  }
  return
}

// CHECK-LABEL: @disjoint_views
// CHECK: affine.parallel
func.func @disjoint_views(%pool: memref<512xi8>) {
  %c0 = arith.constant 0 : index
  %c256 = arith.constant 256 : index
  %a = memref.view %pool[%c0][] : memref<512xi8> to memref<64xf32>
  %b = memref.view %pool[%c256][] : memref<512xi8> to memref<64xf32>
  affine.for %i = 0 to 64 {
    %x = affine.load %a[%i] : memref<64xf32>
    affine.store %x, %b[%i] : memref<64xf32>
  }
  return
}

// CHECK-LABEL: @overlapping_views
// CHECK-NOT: affine.parallel
func.func @overlapping_views(%pool: memref<512xi8>) {
  %c0 = arith.constant 0 : index
  %c252 = arith.constant 252 : index
  %a = memref.view %pool[%c0][] : memref<512xi8> to memref<64xf32>
  %b = memref.view %pool[%c252][] : memref<512xi8> to memref<64xf32>
  affine.for %i = 0 to 64 {
    %x = affine.load %a[%i] : memref<64xf32>
    affine.store %x, %b[%i] : memref<64xf32>
  }
  return
}

// CHECK-LABEL: @vectors_side_by_side
// CHECK: affine.parallel
func.func @vectors_side_by_side(%m: memref<64xf32>) {
  affine.for %i = 0 to 64 step 4 {
    %x = affine.vector_load %m[%i] : memref<64xf32>, vector<4xf32>
    affine.vector_store %x, %m[%i] : memref<64xf32>, vector<4xf32>
  }
  return
}

// CHECK-LABEL: @vectors_overlap
// CHECK-NOT: affine.parallel
func.func @vectors_overlap(%m: memref<64xf32>) {
  affine.for %i = 0 to 60 step 2 {
    %x = affine.vector_load %m[%i] : memref<64xf32>, vector<4xf32>
    affine.vector_store %x, %m[%i] : memref<64xf32>, vector<4xf32>
  }
  return
}

// Each iteration reaches the element 7.

// CHECK-LABEL: @view_moves
// CHECK-NOT: affine.parallel
func.func @view_moves(%m: memref<64xf32>, %x: f32) {
  affine.for %i = 0 to 8 {
    %offset = affine.apply affine_map<(d0) -> (7 - d0)>(%i)
    %view = memref.subview %m[%offset] [8] [1] : memref<64xf32> to memref<8xf32, strided<[1], offset: ?>>
    affine.store %x, %view[%i] : memref<8xf32, strided<[1], offset: ?>>
  }
  return
}
