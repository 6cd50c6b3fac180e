// RUN: mlir-opt %s -replace-unaccessed-allocs | FileCheck %s

!view = memref<2xindex, strided<[1], offset: 1>>

// CHECK-LABEL: func @metadata_only
//       CHECK:   memref.null(%arg0)[%arg1] : memref<?xf32, strided<[1], offset: ?>, 1>
//   CHECK-NOT:   memref.dealloc
//       CHECK:   return
func.func @metadata_only(%size: index, %offset: index) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %0 = memref.alloc(%size)[%offset] : memref<?xf32, strided<[1], offset: ?>, 1>
  %dim = memref.dim %0, %c0 : memref<?xf32, strided<[1], offset: ?>, 1>
  %1 = memref.cast %0 : memref<?xf32, strided<[1], offset: ?>, 1> to memref<*xf32, 1>
  %rank = memref.rank %1 : memref<*xf32, 1>
  %2:4 = memref.extract_strided_metadata %0
      : memref<?xf32, strided<[1], offset: ?>, 1> -> memref<f32, 1>, index, index, index
  memref.dealloc %2#0 : memref<f32, 1>
  return %dim, %rank, %2#1 : index, index, index
}

// CHECK-LABEL: func @unused_linalg_input
//  CHECK-NEXT:   memref.null : memref<4xf32>
func.func @unused_linalg_input(%value: f32, %out: memref<4xf32>) {
  %0 = memref.alloca() : memref<4xf32>
  linalg.map ins(%0 : memref<4xf32>) outs(%out : memref<4xf32>) (%unused: f32, %init: f32) {
    linalg.yield %value : f32
  }
  return
}

// CHECK-LABEL: func @assumptions
//  CHECK-NEXT:   memref.null : memref<4xf32>
//  CHECK-NEXT:   memref.alloc() : memref<f32>
func.func @assumptions() -> (index, f32) {
  %unread = memref.alloc() {alignment = 16} : memref<4xf32>
  %read = memref.alloc() : memref<f32>
  %aligned = memref.assume_alignment %unread, 16 : memref<4xf32>
  %a, %b = memref.distinct_objects %aligned, %read : memref<4xf32>, memref<f32>
  %0 = memref.rank %a : memref<4xf32>
  %1 = memref.load %b[] : memref<f32>
  return %0, %1 : index, f32
}

// CHECK-LABEL: func private @external
//   CHECK-NOT: memref.null
func.func private @external(!view)

func.func @returned() -> memref<f32> {
  %0 = memref.alloc() : memref<f32>
  return %0 : memref<f32>
}

func.func @loaded(%c0: index) {
  %buffer = memref.alloc() : memref<4xindex>
  %view = memref.subview %buffer[1] [2] [1] : memref<4xindex> to !view
  %0 = memref.load %view[%c0] : !view
  return
}

func.func @stored_to(%c0: index) {
  %buffer = memref.alloc() : memref<4xindex>
  %view = memref.subview %buffer[1] [2] [1] : memref<4xindex> to !view
  memref.store %c0, %view[%c0] : !view
  return
}

func.func @copied(%other: memref<2xindex>) {
  %buffer = memref.alloc() : memref<4xindex>
  %view = memref.subview %buffer[1] [2] [1] : memref<4xindex> to !view
  memref.copy %view, %other : !view to memref<2xindex>
  return
}

func.func @passed() {
  %buffer = memref.alloc() : memref<4xindex>
  %view = memref.subview %buffer[1] [2] [1] : memref<4xindex> to !view
  call @external(%view) : (!view) -> ()
  return
}

func.func @stored_itself(%slot: memref<!view>) {
  %buffer = memref.alloc() : memref<4xindex>
  %view = memref.subview %buffer[1] [2] [1] : memref<4xindex> to !view
  memref.store %view, %slot[] : memref<!view>
  return
}

func.func @address_taken() {
  %buffer = memref.alloc() : memref<4xindex>
  %view = memref.subview %buffer[1] [2] [1] : memref<4xindex> to !view
  %0 = memref.extract_aligned_pointer_as_index %view : !view -> index
  return
}

func.func @tested() {
  %buffer = memref.alloc() : memref<4xindex>
  %view = memref.subview %buffer[1] [2] [1] : memref<4xindex> to !view
  %0 = memref.is_null %view : !view
  return
}

func.func @selected(%cond: i1) {
  %buffer = memref.alloc() : memref<4xindex>
  %view = memref.subview %buffer[1] [2] [1] : memref<4xindex> to !view
  %0 = arith.select %cond, %view, %view : !view
  return
}

func.func @linalg_input(%other: memref<2xindex>) {
  %buffer = memref.alloc() : memref<4xindex>
  %view = memref.subview %buffer[1] [2] [1] : memref<4xindex> to !view
  linalg.copy ins(%view : !view) outs(%other : memref<2xindex>)
  return
}

func.func @linalg_output(%c0: index) {
  %buffer = memref.alloc() : memref<4xindex>
  %view = memref.subview %buffer[1] [2] [1] : memref<4xindex> to !view
  linalg.fill ins(%c0 : index) outs(%view : !view)
  return
}

func.func @aligned_in_other_space() {
  %buffer = memref.alloc() {alignment = 16} : memref<4xindex, 3>
  %0 = memref.assume_alignment %buffer, 16 : memref<4xindex, 3>
  return
}

func.func @reshape_shape() {
  %buffer = memref.alloc() : memref<4xindex>
  %0 = memref.reshape %buffer(%buffer) : (memref<4xindex>, memref<4xindex>) -> memref<?x?x?x?xindex>
  return
}
