// RUN: mlir-opt %s -canonicalize | FileCheck %s

!shifted = memref<4xf32, strided<[1], offset: 2>>
!any = memref<?xf32, strided<[?], offset: ?>>

// CHECK-LABEL: @from_to
// CHECK-SAME: (%[[P:.*]]: ptr, %[[Q:.*]]: ptr)
func.func @from_to(%p: ptr, %q: ptr) -> (ptr, ptr, ptr, ptr, ptr) {
  %a = ptr.to_memref %p : ptr -> memref<4xf32>
  %b = ptr.to_memref %p allocated %q : ptr -> !shifted
  %0 = ptr.from_memref %b : !shifted -> ptr
  %1 = ptr.from_memref allocated %b : !shifted -> ptr
  %2 = ptr.from_memref first_element %a : memref<4xf32> -> ptr
  // CHECK: %[[FIRST:.*]] = ptr.from_memref first_element
  %3 = ptr.from_memref first_element %b : !shifted -> ptr
  // CHECK: %[[UNSPECIFIED:.*]] = ptr.from_memref allocated
  %4 = ptr.from_memref allocated %a : memref<4xf32> -> ptr
  // CHECK: return %[[P]], %[[Q]], %[[P]], %[[FIRST]], %[[UNSPECIFIED]]
  return %0, %1, %2, %3, %4 : ptr, ptr, ptr, ptr, ptr
}

// CHECK-LABEL: @views
// CHECK-SAME: (%[[RAW:.*]]: memref<64xi8>,
func.func @views(%raw: memref<64xi8>, %shift: index) -> (ptr, ptr, ptr) {
  // CHECK: %[[VIEW:.*]] = memref.view
  %view = memref.view %raw[%shift][] : memref<64xi8> to memref<8xf32>
  // CHECK: %[[SUB:.*]] = memref.subview
  %sub = memref.subview %view[2] [4] [1] : memref<8xf32> to !shifted
  %cast = memref.cast %sub : !shifted to !any
  // CHECK: ptr.from_memref %[[VIEW]]
  %0 = ptr.from_memref %cast : !any -> ptr
  // CHECK: ptr.from_memref allocated %[[RAW]]
  %1 = ptr.from_memref allocated %cast : !any -> ptr
  // CHECK: ptr.from_memref first_element %[[SUB]]
  %2 = ptr.from_memref first_element %cast : !any -> ptr
  return %0, %1, %2 : ptr, ptr, ptr
}

// CHECK-LABEL: @null
func.func @null() -> (ptr, ptr) {
  %m = memref.null : !shifted
  %0 = ptr.from_memref %m : !shifted -> ptr
  // CHECK: %[[NULL:.*]] = ptr.constant #ptr.null
  // CHECK: %[[FIRST:.*]] = ptr.from_memref first_element
  %1 = ptr.from_memref first_element %m : !shifted -> ptr
  // CHECK: return %[[NULL]], %[[FIRST]]
  return %0, %1 : ptr, ptr
}

// CHECK-LABEL: @to_from_static
// CHECK-SAME: (%[[M:.*]]: memref<4xf32>,
func.func @to_from_static(%m: memref<4xf32>, %q: ptr)
    -> (memref<4xf32>, memref<2xf32>, memref<4xf32>) {
  %p = ptr.from_memref %m : memref<4xf32> -> ptr
  %0 = ptr.to_memref %p : ptr -> memref<4xf32>
  // CHECK: %[[SHORT:.*]] = ptr.to_memref
  %1 = ptr.to_memref %p : ptr -> memref<2xf32>
  // CHECK: %[[OWNER:.*]] = ptr.to_memref {{.*}} allocated
  %2 = ptr.to_memref %p allocated %q : ptr -> memref<4xf32>
  // CHECK: return %[[M]], %[[SHORT]], %[[OWNER]]
  return %0, %1, %2 : memref<4xf32>, memref<2xf32>, memref<4xf32>
}

// CHECK-LABEL: @to_from_dynamic
// CHECK-SAME: (%[[M:[^:]*]]:
func.func @to_from_dynamic(%m: !any, %n: index) -> (!any, !any, !any) {
  %p = ptr.from_memref %m : !any -> ptr
  %q = ptr.from_memref allocated %m : !any -> ptr
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m
      : !any -> memref<f32>, index, index, index
  %0 = ptr.to_memref %p(%size)[%offset, %stride] allocated %q : ptr -> !any
  // CHECK: %[[OTHER_SIZE:.*]] = ptr.to_memref
  %1 = ptr.to_memref %p(%n)[%offset, %stride] : ptr -> !any
  // CHECK: %[[SWAPPED:.*]] = ptr.to_memref
  %2 = ptr.to_memref %p(%size)[%stride, %offset] : ptr -> !any
  // CHECK: return %[[M]], %[[OTHER_SIZE]], %[[SWAPPED]]
  return %0, %1, %2 : !any, !any, !any
}

// CHECK-LABEL: @to_from_alloc
// CHECK-NEXT: %[[M:.*]] = memref.alloc
// CHECK-NEXT: return %[[M]]
func.func @to_from_alloc(%n: index) -> memref<2x?xf32> {
  %m = memref.alloc(%n) : memref<2x?xf32>
  %p = ptr.from_memref %m : memref<2x?xf32> -> ptr
  %0 = ptr.to_memref %p(%n) : ptr -> memref<2x?xf32>
  return %0 : memref<2x?xf32>
}

// CHECK-LABEL: @dim
// CHECK-SAME: %[[COLUMNS:[^:]*]]: index)
// CHECK-NEXT: return %[[COLUMNS]]
func.func @dim(%p: ptr, %rows: index, %columns: index) -> index {
  %c2 = arith.constant 2 : index
  %m = ptr.to_memref %p(%rows, %columns) : ptr -> memref<?x3x?xf32>
  %0 = memref.dim %m, %c2 : memref<?x3x?xf32>
  return %0 : index
}
