// RUN: mlir-opt %s -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp | FileCheck %s

// CHECK: void sink(float*);
// CHECK: void peek(const float*);
func.func private @sink(ptr)
func.func private @peek(ptr {llvm.readonly})

// CHECK-LABEL: static void local_move(float* v1, const float* v2, ptrdiff_t v3) {
//  CHECK-NEXT:   v1[v3] = v2[v3];
func.func private @move(%to: ptr, %from: ptr, %i: index) {
  %a = ptr.element_ptr %from, %i x f32 : ptr, index
  %b = ptr.element_ptr %to, %i x f32 : ptr, index
  %x = ptr.load %a : ptr -> f32
  ptr.store %x, %b : f32, ptr
  return
}

// CHECK-LABEL: void through_calls(float* restrict v1, const float* v2, float* v3, const void* v4, ptrdiff_t v5) {
func.func @through_calls(%written: ptr {llvm.noalias}, %read: ptr, %escapes: ptr,
                         %unused: ptr, %i: index) {
  call @move(%written, %read, %i) : (ptr, ptr, index) -> ()
  call @move(%written, %escapes, %i) : (ptr, ptr, index) -> ()
  call @peek(%read) : (ptr) -> ()
  call @sink(%escapes) : (ptr) -> ()
  return
}

// CHECK-LABEL: int32_t one_type(const int32_t* v1) {
//  CHECK-NEXT:   return v1[0];
func.func @one_type(%p: ptr) -> i32 {
  %x = ptr.load %p : ptr -> i32
  return %x : i32
}

// CHECK-LABEL: int32_t two_types(void* v1, float v2) {
//  CHECK-NEXT:   ((mlir_aliasing_float*) v1)[0] = v2;
//  CHECK-NEXT:   return ((mlir_aliasing_int32_t*) v1)[0];
func.func @two_types(%p: ptr, %x: f32) -> i32 {
  ptr.store %x, %p : f32, ptr
  %bits = ptr.load %p : ptr -> i32
  return %bits : i32
}

// CHECK-LABEL: void may_be_null(const float* v1, const float* v2, ptrdiff_t v3) {
//  CHECK-NEXT:   peek(v1 ? v1 + v3 : NULL);
//  CHECK-NEXT:   peek(v2 + v3);
//  CHECK-NEXT:   (const float*) ((uintptr_t) v2 + (uintptr_t) v3 * sizeof(float))
func.func @may_be_null(%p: ptr, %q: ptr {llvm.nonnull}, %i: index) {
  %a = ptr.element_ptr inbounds %p, %i x f32 : ptr, index
  call @peek(%a) : (ptr) -> ()
  %b = ptr.element_ptr inbounds %q, %i x f32 : ptr, index
  call @peek(%b) : (ptr) -> ()
  %c = ptr.element_ptr %q, %i x f32 : ptr, index
  call @peek(%c) : (ptr) -> ()
  return
}

// CHECK-LABEL: float aligned(const float* v1) {
//  CHECK-NEXT:   __builtin_assume_aligned(v1, 64)
func.func @aligned(%p: ptr {llvm.align = 64 : i64}) -> f32 {
  %x = ptr.load %p : ptr -> f32
  return %x : f32
}
