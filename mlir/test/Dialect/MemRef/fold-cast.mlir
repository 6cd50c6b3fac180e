// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: @erases_information
// CHECK-NEXT: vector.load
func.func @erases_information(%m: memref<4xf32>, %i: index) -> vector<2xf32> {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32, strided<[1], offset: ?>>
  %1 = vector.load %0[%i] : memref<?xf32, strided<[1], offset: ?>>, vector<2xf32>
  return %1 : vector<2xf32>
}

// CHECK-LABEL: @promises_contiguity
// CHECK-NEXT: memref.cast
func.func @promises_contiguity(%m: memref<?x?xf32, strided<[?, 1]>>, %to: memref<?x?xf32>) {
  %0 = memref.cast %m : memref<?x?xf32, strided<[?, 1]>> to memref<?x?xf32>
  memref.copy %0, %to : memref<?x?xf32> to memref<?x?xf32>
  return
}

// CHECK-LABEL: @chain_with_different_ends
// CHECK-COUNT-2: memref.cast
func.func @chain_with_different_ends(%m: memref<4xf32>) -> memref<2x2xf32> {
  %0 = memref.cast %m : memref<4xf32> to memref<*xf32>
  %1 = memref.cast %0 : memref<*xf32> to memref<2x2xf32>
  return %1 : memref<2x2xf32>
}

// CHECK-LABEL: @copy_with_different_ends
// CHECK: memref.copy {{.*}} : memref<4xf32> to memref<?xf32>
func.func @copy_with_different_ends(%a: memref<4xf32>, %b: memref<5xf32>, %same: i1) {
  %0 = memref.cast %a : memref<4xf32> to memref<?xf32>
  %1 = memref.cast %b : memref<5xf32> to memref<?xf32>
  scf.if %same {
    memref.copy %0, %1 : memref<?xf32> to memref<?xf32>
  }
  return
}

// CHECK-LABEL: @view_needs_the_identity_layout
// CHECK: memref.cast
func.func @view_needs_the_identity_layout(%shift: index) -> memref<f32> {
  %0 = memref.alloc()[%shift] : memref<8xi8, strided<[1], offset: ?>>
  %1 = memref.cast %0 : memref<8xi8, strided<[1], offset: ?>> to memref<8xi8>
  %2 = memref.view %1[%shift][] : memref<8xi8> to memref<f32>
  return %2 : memref<f32>
}

// CHECK-LABEL: @view_needs_a_rank
// CHECK-NEXT: memref.cast
func.func @view_needs_a_rank(%m: memref<*xi8>, %shift: index) -> memref<f32> {
  %0 = memref.cast %m : memref<*xi8> to memref<8xi8>
  %1 = memref.view %0[%shift][] : memref<8xi8> to memref<f32>
  return %1 : memref<f32>
}

// This is valid as long as it does not run.
// CHECK-LABEL: @subview_past_the_end
// CHECK-NEXT: memref.cast
// CHECK-NEXT: memref.subview
func.func @subview_past_the_end(%m: memref<4xf32>) -> memref<1xf32, strided<[1], offset: 4>> {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  %1 = memref.subview %0[4] [1] [1] : memref<?xf32> to memref<1xf32, strided<[1], offset: 4>>
  return %1 : memref<1xf32, strided<[1], offset: 4>>
}
