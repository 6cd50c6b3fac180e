// RUN: mlir-opt %s | mlir-opt | FileCheck %s

func.func private @pair() -> (i32, i32)

// CHECK-LABEL: func @default_operand
func.func @default_operand() -> i32 {
  // CHECK: %[[PAIR:.*]]:2 = call @pair
  %pair:2 = call @pair() : () -> (i32, i32)
  // CHECK: default: ^bb1(%[[PAIR]]#1 : i32)
  cf.switch %pair#0 : i32, [
    default: ^exit(%pair#1 : i32),
    0: ^exit(%pair#0 : i32)
  ]
^exit(%result: i32):
  return %result : i32
}
