// RUN: mlir-opt %s | mlir-translate -mlir-to-cpp | FileCheck %s
// RUN: mlir-translate -mlir-to-cpp -declare-variables-at-top %s | FileCheck %s --check-prefix=TOP

// CHECK-LABEL: float square(float* v1, int32_t v2) {
//  CHECK-NEXT:   float v3 = v1[v2 + 1];
//  CHECK-NEXT:   return v3 * v3;
//   TOP-LABEL: float square(
//    TOP-NEXT:   float v3;
//    TOP-NEXT:   v3 = v1[v2 + 1];
//    TOP-NEXT:   return v3 * v3;
emitc.func @square(%p: !emitc.ptr<f32>, %i: i32) -> f32 {
  %0 = opaque_expression "{}[{} + 1]"(%p, %i) : (!emitc.ptr<f32>, i32) -> f32
  %1 = opaque_expression inline "{} * {}"(%0, %0) : (f32, f32) -> f32
  return %1 : f32
}

// CHECK-LABEL: int32_t keeps_precedence(int32_t v1) {
//  CHECK-NEXT:   int32_t v2 = -v1;
//  CHECK-NEXT:   int32_t v3 = int32_t{-v2};
emitc.func @keeps_precedence(%i: i32) -> i32 {
  %0 = expression %i : (i32) -> i32 {
    %negated = unary_minus %i : (i32) -> i32
    yield %negated : i32
  }
  %1 = opaque_expression "int32_t{{-{}}"(%0) : (i32) -> i32
  return %1 : i32
}
