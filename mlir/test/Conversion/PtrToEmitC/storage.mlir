// RUN: mlir-opt %s -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp \
// RUN: | FileCheck %s --implicit-check-not=stdlib --implicit-check-not=alloc --implicit-check-not=unused

//      CHECK: extern float elsewhere[4];
//      CHECK: static const float __attribute__((aligned(64))) local_weights[4] = {
// CHECK-NEXT:   1.0f, 0.1f, 1.00000012f,
// CHECK-NEXT: };
ptr.global external @elsewhere [4 x f32] : ptr
ptr.global "private" constant @weights [4 x f32] alignment = 64 : ptr
    = dense<[1.0, 0.1, 0x3F800001, 0.0]> : tensor<4xf32>
ptr.global "private" constant @unused [1 x f32] : ptr = dense<1.0> : tensor<1xf32>

// CHECK-LABEL: float on_the_stack(ptrdiff_t v1) {
//  CHECK-NEXT:   float v2[8];
//  CHECK-NEXT:   v2[0] = local_weights[v1];
//  CHECK-NEXT:   return v2[0];
func.func @on_the_stack(%i: index) -> f32 {
  %c8 = arith.constant 8 : index
  %dead = ptr.address_of @unused : ptr
  %weights = ptr.address_of @weights : ptr
  %stack = ptr.alloca %c8 x f32 : ptr
  %at = ptr.element_ptr %weights, %i x f32 : ptr, index
  %x = ptr.load %at : ptr -> f32
  ptr.store %x, %stack : f32, ptr
  %y = ptr.load %stack : ptr -> f32
  return %y : f32
}
