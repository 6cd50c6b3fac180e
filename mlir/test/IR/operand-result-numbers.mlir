// RUN: mlir-opt %s | mlir-opt | FileCheck %s

func.func private @pair() -> (i32, i32)
func.func private @indices() -> (index, index)

// CHECK-LABEL: func @llvm_switch
//       CHECK:   0: ^{{.*}}(%{{.*}}#1 : i32)
func.func @llvm_switch(%flag: i32) -> i32 {
  %r:2 = call @pair() : () -> (i32, i32)
  llvm.switch %flag : i32, ^exit(%r#0 : i32) [
    0: ^exit(%r#1 : i32)
  ]
^exit(%x: i32):
  return %x : i32
}

// CHECK-LABEL: func @spirv_switch
//       CHECK:   default: ^{{.*}}(%{{.*}}#1 : i32)
func.func @spirv_switch(%flag: i32) -> i32 {
  %r:2 = call @pair() : () -> (i32, i32)
  spirv.Switch %flag : i32, [
    default: ^exit(%r#1 : i32),
    0: ^exit(%r#0 : i32)
  ]
^exit(%x: i32):
  return %x : i32
}

// CHECK-LABEL: func @lane_id
//       CHECK:   gpu.warp_execute_on_lane_0(%{{.*}}#1)
func.func @lane_id() {
  %r:2 = call @indices() : () -> (index, index)
  gpu.warp_execute_on_lane_0(%r#1)[32] {
  }
  return
}
