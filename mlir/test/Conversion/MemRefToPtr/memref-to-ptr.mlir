// RUN: mlir-opt %s -split-input-file -ptr-calling-convention -convert-memref-to-ptr -cse \
// RUN: | FileCheck %s --implicit-check-not=memref --implicit-check-not=affine.apply

// CHECK-LABEL: func @load
//  CHECK-SAME:     (%[[P:.*]]: ptr, %{{.*}}: index, %[[COLS:.*]]: index, %[[I:.*]]: index, %[[J:.*]]: index)
//       CHECK:   %[[ROW:.*]] = arith.muli %[[I]], %[[COLS]] overflow<nsw, nuw>
//       CHECK:   %[[AT:.*]] = arith.addi %[[ROW]], %[[J]] overflow<nsw, nuw>
//       CHECK:   %[[E:.*]] = ptr.element_ptr inbounds %[[P]], nneg %[[AT]] x f32
//       CHECK:   ptr.load %[[E]] nontemporal : ptr -> f32
func.func @load(%m: memref<?x?xf32>, %i: index, %j: index) -> f32 {
  %v = memref.load %m[%i, %j] {nontemporal = true} : memref<?x?xf32>
  return %v : f32
}

// -----

// A stride may be negative, and the offset of an empty view out of bounds.
// CHECK-LABEL: func @any_strides
//       CHECK:   %[[FIRST:.*]] = ptr.element_ptr %{{.*}}, %{{.*}} x f32
//       CHECK:   %[[AT:.*]] = arith.muli %{{.*}} overflow<nsw> :
//       CHECK:   ptr.element_ptr inbounds %[[FIRST]], %[[AT]] x f32
func.func @any_strides(%m: memref<?xf32, strided<[?], offset: ?>>, %i: index) -> f32 {
  %v = memref.load %m[%i] : memref<?xf32, strided<[?], offset: ?>>
  return %v : f32
}

// -----

// CHECK: ptr.global "private" constant @table [4 x i32] alignment = 64 : ptr<1> = dense<[1, 2, 3, 4]> : tensor<4xi32>
// CHECK: ptr.global external @outside [1 x f32] : ptr
memref.global "private" constant @table : memref<2x2xi32, 1> = dense<[[1, 2], [3, 4]]> {alignment = 64}
memref.global @outside : memref<f32>

// CHECK-LABEL: func @contiguous_copy
//       CHECK:   ptr.address_of @table : ptr<1>
//       CHECK:   ptr.alloca %[[FOUR:.*]] x i32 : ptr
//       CHECK:   ptr.memcpy %{{.*}}, %{{.*}}, %[[FOUR]] x i32
//   CHECK-NOT:   scf.for
func.func @contiguous_copy() {
  %table = memref.get_global @table : memref<2x2xi32, 1>
  %copy = memref.alloca() : memref<2x2xi32>
  memref.copy %table, %copy : memref<2x2xi32, 1> to memref<2x2xi32>
  return
}

// -----

// A view is freed through the pointer that it was allocated with.
// CHECK-LABEL: func @branch
//       CHECK:   %[[P:.*]] = ptr.alloc %{{.*}} x i8 alignment = 64 : ptr
//       CHECK:   %[[SHIFTED:.*]] = ptr.ptr_add %[[P]]
//       CHECK:   cf.br ^bb1(%[[SHIFTED]], %[[P]], %{{.*}} : ptr, ptr, index)
//       CHECK: ^bb1(%{{.*}}: ptr, %[[ALLOCATED:.*]]: ptr, %{{.*}}: index):
//       CHECK:   ptr.dealloc %[[ALLOCATED]]
func.func @branch(%n: index) {
  %pool = memref.alloc(%n) {alignment = 64} : memref<?xi8>
  %view = memref.view %pool[%n][%n] : memref<?xi8> to memref<?xf32>
  cf.br ^next(%view : memref<?xf32>)
^next(%m: memref<?xf32>):
  memref.dealloc %m : memref<?xf32>
  return
}

// -----

// CHECK-LABEL: func @loops
//       CHECK:   affine.for {{.*}} -> (ptr, ptr, index)
//       CHECK:   scf.while {{.*}} : (ptr, ptr, index) -> (ptr, ptr, index)
//       CHECK:   ptr.cmp eq
func.func @loops(%m: memref<?xf32>, %n: index, %again: i1) -> i1 {
  %null = memref.null(%n) : memref<?xf32>
  %a = affine.for %i = 0 to %n iter_args(%x = %m) -> memref<?xf32> {
    %y = arith.select %again, %x, %null : memref<?xf32>
    affine.yield %y : memref<?xf32>
  }
  %b = scf.while (%x = %a) : (memref<?xf32>) -> memref<?xf32> {
    scf.condition(%again) %x : memref<?xf32>
  } do {
  ^bb0(%x: memref<?xf32>):
    scf.yield %m : memref<?xf32>
  }
  %is = memref.is_null %b : memref<?xf32>
  return %is : i1
}

// -----

// CHECK-LABEL: func @flags
//       CHECK:   ptr.load %{{.*}} alignment = 16 : ptr -> f32
//       CHECK:   ptr.store {{.*}} nontemporal alignment = 2 : f32, ptr
func.func @flags(%m: memref<?xf32>, %i: index, %j: index) {
  %x = memref.load %m[%i] {alignment = 16} : memref<?xf32>
  memref.store %x, %m[%j] {alignment = 2, nontemporal = true} : memref<?xf32>
  return
}

// -----

// CHECK-LABEL: func @other_pointer
//  CHECK-SAME:     (%[[A:.*]]: ptr, %{{.*}}: index, %{{.*}}: ptr, %[[SIZE:.*]]: index)
//  CHECK-NEXT:   return %[[A]], %[[SIZE]]
func.func @other_pointer(%a: memref<?xf32>, %b: memref<?xf32>) -> memref<?xf32> {
  %p = ptr.to_ptr %a : memref<?xf32> -> ptr
  %metadata = ptr.get_metadata %b : memref<?xf32>
  %m = ptr.from_ptr %p metadata %metadata : ptr -> memref<?xf32>
  return %m : memref<?xf32>
}

// CHECK-LABEL: func @no_metadata
//  CHECK-SAME:     (%[[P:.*]]: ptr)
//       CHECK:   ptr.load %[[P]]
func.func @no_metadata(%p: ptr) -> f32 {
  %m = ptr.from_ptr %p : ptr -> memref<f32>
  %x = memref.load %m[] : memref<f32>
  return %x : f32
}
