// RUN: mlir-opt %s -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp | FileCheck %s

// CHECK-LABEL: float precedence(float v1, float v2, float v3) {
//  CHECK-NEXT:   return (v1 + v2) * v3 - (v2 - 0.5f);
func.func @precedence(%a: f32, %b: f32, %c: f32) -> f32 {
  %half = arith.constant 0.5 : f32
  %unused = emitc.div %a, %b : (f32, f32) -> f32
  %0 = emitc.add %a, %b : (f32, f32) -> f32
  %1 = emitc.mul %0, %c : (f32, f32) -> f32
  %2 = emitc.sub %b, %half : (f32, f32) -> f32
  %3 = emitc.sub %1, %2 : (f32, f32) -> f32
  return %3 : f32
}

// CHECK-LABEL: float used_twice(float v1, float v2) {
//  CHECK-NEXT:   (void) v2;
//  CHECK-NEXT:   float v3 = v1 + v1;
//  CHECK-NEXT:   return v3 * v3;
func.func @used_twice(%a: f32, %b: f32) -> f32 {
  %0 = emitc.add %a, %a : (f32, f32) -> f32
  %1 = emitc.mul %0, %0 : (f32, f32) -> f32
  return %1 : f32
}

// CHECK-LABEL: float stays_outside(float v1, ptrdiff_t v2) {
//  CHECK-NEXT:   float v3 = v1 * v1;
//  CHECK-NEXT:   float v4 = 0.0f;
//  CHECK-NEXT:   for (ptrdiff_t i5 = 0; i5 < v2; i5 += 1) {
//  CHECK-NEXT:     v4 = v4 + v3;
//  CHECK-NEXT:   }
//  CHECK-NEXT:   return v4;
func.func @stays_outside(%a: f32, %n: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %square = emitc.mul %a, %a : (f32, f32) -> f32
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> f32 {
    %next = emitc.add %sum, %square : (f32, f32) -> f32
    scf.yield %next : f32
  }
  return %r : f32
}

// Only the second loop may step past the greatest index.
// CHECK-LABEL: void steps(ptrdiff_t v1) {
//  CHECK-NEXT:   for (ptrdiff_t i2 = 0; i2 < 10; i2 += 4) {
//       CHECK:   size_t v3 = (0 < v1) ? ((size_t) v1 - 1) / 4u + 1 : 0;
//  CHECK-NEXT:   for (size_t i4 = 0u; i4 < v3; i4 += 1u) {
func.func @steps(%n: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c10 = arith.constant 10 : index
  scf.for %i = %c0 to %c10 step %c4 {
  }
  scf.for %i = %c0 to %n step %c4 {
  }
  return
}

// A call may write a variable whose address is taken.
// CHECK-LABEL: float address_taken(float v1) {
//       CHECK:   float [[OLD:v[0-9]+]] = v2;
//  CHECK-NEXT:   change(
//  CHECK-NEXT:   return [[OLD]] + v1;
func.func @address_taken(%a: f32) -> f32 {
  %x = "emitc.variable"() {value = 1.0 : f32} : () -> !emitc.lvalue<f32>
  %p = emitc.address_of %x : !emitc.lvalue<f32>
  %old = emitc.load %x : !emitc.lvalue<f32>
  emitc.call_opaque "change"(%p) : (!emitc.ptr<f32>) -> ()
  %r = emitc.add %old, %a : (f32, f32) -> f32
  return %r : f32
}
