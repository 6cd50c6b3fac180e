// RUN: mlir-opt %s -convert-vector-to-spirv | FileCheck %s

// CHECK-LABEL: func @create_mask
//       CHECK:   %[[ZERO:.*]] = spirv.Constant 0 : i32
//       CHECK:   %[[A:.*]] = spirv.SLessThan %[[ZERO]], %[[BOUND:.*]] : i32
//       CHECK:   %[[ONE:.*]] = spirv.Constant 1 : i32
//       CHECK:   %[[B:.*]] = spirv.SLessThan %[[ONE]], %[[BOUND]]
//       CHECK:   spirv.CompositeConstruct %[[A]], %[[B]]
func.func @create_mask(%n: index) -> vector<2xi1> {
  %mask = vector.create_mask %n : vector<2xi1>
  return %mask : vector<2xi1>
}

// CHECK-LABEL: func @constant_mask
//       CHECK:   %[[BOUND:.*]] = spirv.Constant 3 : i32
// CHECK-COUNT-4: spirv.SLessThan %{{.*}}, %[[BOUND]]
func.func @constant_mask() -> vector<4xi1> {
  %mask = vector.constant_mask [3] : vector<4xi1>
  return %mask : vector<4xi1>
}

// CHECK-LABEL: func @one_lane
//       CHECK:   spirv.SLessThan
//   CHECK-NOT:   spirv.CompositeConstruct
func.func @one_lane(%n: index) -> vector<1xi1> {
  %mask = vector.create_mask %n : vector<1xi1>
  return %mask : vector<1xi1>
}

// CHECK-LABEL: func @two_dimensions
//       CHECK:   vector.create_mask
func.func @two_dimensions(%n: index) -> vector<2x2xi1> {
  %mask = vector.create_mask %n, %n : vector<2x2xi1>
  return %mask : vector<2x2xi1>
}
