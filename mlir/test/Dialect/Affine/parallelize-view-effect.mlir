// RUN: mlir-opt %s -affine-parallelize | FileCheck %s

// The view of the test dialect has only ViewEffectOpInterface.

!rows = memref<?xf32, strided<[?], offset: ?>>

// CHECK-LABEL: @even_and_odd
// CHECK: affine.parallel
func.func @even_and_odd(%m: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %even = test.row_view %m[%c0] step 2 : memref<16xf32> to !rows
  %odd = test.row_view %m[%c1] step 2 : memref<16xf32> to !rows
  affine.for %i = 0 to 8 {
    %x = test.indexed_load %even[%c1] : !rows
    test.indexed_store %x, %odd[%i] : !rows
  }
  return
}

// CHECK-LABEL: @overlapping
// CHECK-NOT: affine.parallel
func.func @overlapping(%m: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %even = test.row_view %m[%c0] step 2 : memref<16xf32> to !rows
  %later = test.row_view %m[%c2] step 2 : memref<16xf32> to !rows
  affine.for %i = 0 to 7 {
    %x = test.indexed_load %even[%i] : !rows
    test.indexed_store %x, %later[%i] : !rows
  }
  return
}
