// RUN: mlir-opt %s -convert-ptr-to-emitc | mlir-translate -mlir-to-cpp | FileCheck %s
// RUN: not mlir-opt %s -convert-ptr-to-emitc=language=c 2>&1 | FileCheck %s --check-prefix=C

// C: C has no type 'tensor<4xf32>'

// CHECK: #include <tuple>
// CHECK: Tensor<float, 4> callee(Tensor<float, 4>, std::tuple<int32_t, float>, float[4][2]);
func.func private @callee(tensor<4xf32>, tuple<i32, f32>, !emitc.array<4x2xf32>) -> tensor<4xf32>

//      CHECK: Tensor<float, 4> caller(std::tuple<int32_t, float> v1, float v2[4][2]) {
// CHECK-NEXT:   Tensor<float, 4> v3 = make();
// CHECK-NEXT:   Tensor<float, 4> v4 = callee(v3, v1, v2);
func.func @caller(%pair: tuple<i32, f32>, %array: !emitc.array<4x2xf32>) -> tensor<4xf32> {
  %0 = emitc.call_opaque "make"() : () -> tensor<4xf32>
  %1 = call @callee(%0, %pair, %array)
      : (tensor<4xf32>, tuple<i32, f32>, !emitc.array<4x2xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}
