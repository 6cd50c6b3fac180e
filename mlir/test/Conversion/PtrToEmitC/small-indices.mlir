// RUN: mlir-opt %s -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp | FileCheck %s

// CHECK-LABEL: void bounded(float* v1, float v2) {
//       CHECK:   v1[i3 * 3 - 1] = v2;
//  CHECK-NEXT:   v1[mlir_muli_index(i3, 1000000000)] = v2;
func.func @bounded(%p: ptr, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %large = arith.constant 1000000000 : index
  scf.for %i = %c0 to %c3 step %c1 {
    %0 = arith.muli %i, %c3 : index
    %1 = arith.subi %0, %c1 : index
    %a = ptr.element_ptr %p, %1 x f32 : ptr, index
    ptr.store %x, %a : f32, ptr
    %2 = arith.muli %i, %large : index
    %b = ptr.element_ptr %p, %2 x f32 : ptr, index
    ptr.store %x, %b : f32, ptr
  }
  return
}

// CHECK-LABEL: void unbounded(float* v1, float v2, ptrdiff_t v3) {
//       CHECK:   v1[i4 + 1] = v2;
//  CHECK-NEXT:   v1[mlir_addi_index(i4, 2)] = v2;
func.func @unbounded(%p: ptr, %x: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c0 to %n step %c1 {
    %0 = arith.addi %i, %c1 : index
    %a = ptr.element_ptr %p, %0 x f32 : ptr, index
    ptr.store %x, %a : f32, ptr
    %1 = arith.addi %i, %c2 : index
    %b = ptr.element_ptr %p, %1 x f32 : ptr, index
    ptr.store %x, %b : f32, ptr
  }
  return
}
