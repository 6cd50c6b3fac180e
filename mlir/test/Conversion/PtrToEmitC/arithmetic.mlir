// RUN: mlir-opt %s -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp | FileCheck %s

// CHECK: #include <math.h>
// CHECK: #pragma STDC FP_CONTRACT OFF
// CHECK: #pragma GCC optimize("fp-contract=off")

// CHECK-LABEL: static inline float mlir_addf_contract_f32(float a, float b) {
// CHECK-NEXT:  #ifdef __clang__
// CHECK-NEXT:  #pragma clang fp contract(fast)

// CHECK-LABEL: static inline _Float16 mlir_mulf_f16(_Float16 a, _Float16 b) {
// CHECK:         return (_Float16)(fa * fb);

// CHECK-LABEL: float operators({{.*}}) {
// CHECK-NEXT:    return expf(v1 * v2) + v1;
func.func @operators(%a: f32, %b: f32) -> f32 {
  %0 = arith.mulf %a, %b : f32
  %1 = math.exp %0 : f32
  %2 = arith.addf %1, %a : f32
  return %2 : f32
}

// CHECK-LABEL: float fastmath({{.*}}) {
// CHECK-NEXT:    return mlir_addf_contract_f32(v1, v2);
func.func @fastmath(%a: f32, %b: f32) -> f32 {
  %0 = arith.addf %a, %b fastmath<contract> : f32
  return %0 : f32
}

// C would keep the product in a float.
// CHECK-LABEL: _Float16 half({{.*}}) {
// CHECK-NEXT:    return mlir_subf_f16(mlir_mulf_f16(v1, v1), v1);
func.func @half(%a: f16) -> f16 {
  %0 = arith.mulf %a, %a : f16
  %1 = arith.subf %0, %a : f16
  return %1 : f16
}

// CHECK-LABEL: __bf16 brain({{.*}}) {
// CHECK-NEXT:    return mlir_truncf_f64_bf16(v1);
func.func @brain(%a: f64) -> bf16 {
  %0 = arith.truncf %a : f64 to bf16
  return %0 : bf16
}

// CHECK-LABEL: float address({{.*}}) {
// CHECK-NEXT:    return v1[v2 * v3];
func.func @address(%p: ptr, %i: index, %j: index) -> f32 {
  %0 = arith.muli %i, %j overflow<nsw> : index
  %1 = ptr.element_ptr inbounds %p, %0 x f32 : ptr, index
  %2 = ptr.load %1 : ptr -> f32
  return %2 : f32
}

// CHECK-LABEL: float address_that_wraps({{.*}}) {
// CHECK-NEXT:    return v1[mlir_muli_index(v2, v3)];
func.func @address_that_wraps(%p: ptr, %i: index, %j: index) -> f32 {
  %0 = arith.muli %i, %j : index
  %1 = ptr.element_ptr inbounds %p, %0 x f32 : ptr, index
  %2 = ptr.load %1 : ptr -> f32
  return %2 : f32
}

// CHECK-LABEL: ptrdiff_t no_address({{.*}}) {
// CHECK-NEXT:    return mlir_muli_index(v1, v2);
func.func @no_address(%i: index, %j: index) -> index {
  %0 = arith.muli %i, %j overflow<nsw> : index
  return %0 : index
}

// Only a divisor of -1 needs care.
// CHECK-LABEL: int32_t remainders({{.*}}) {
// CHECK-NEXT:    return mlir_remsi_i32(v1 % 3, v2);
func.func @remainders(%a: i32, %b: i32) -> i32 {
  %three = arith.constant 3 : i32
  %0 = arith.remsi %a, %three : i32
  %1 = arith.remsi %0, %b : i32
  return %1 : i32
}

// CHECK-LABEL: float select_values({{.*}}) {
// CHECK-NEXT:    return v1 ? v2 : 0.0f;
func.func @select_values(%c: i1, %a: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %0 = arith.select %c, %a, %zero : f32
  return %0 : f32
}

// The load stays unconditional.
// CHECK-LABEL: float select_load({{.*}}) {
// CHECK-NEXT:    return mlir_select_i1_f32(v1, v2, {{.*}}v3
func.func @select_load(%c: i1, %a: f32, %p: ptr) -> f32 {
  %0 = ptr.load %p : ptr -> f32
  %1 = arith.select %c, %a, %0 : f32
  return %1 : f32
}

// CHECK-LABEL: size_t converted_index(ptrdiff_t v1) {
//  CHECK-NEXT:   return (size_t) v1;
func.func @converted_index(%a: index) -> !emitc.size_t {
  %r = builtin.unrealized_conversion_cast %a : index to !emitc.size_t
  return %r : !emitc.size_t
}
