// RUN: mlir-translate -mlir-to-cpp %s | FileCheck %s

// CHECK: int64_t limits[2] = {(-9223372036854775807 - 1), -9223372036854775807};
emitc.global @limits : !emitc.array<2xi64> = dense<[-9223372036854775808, -9223372036854775807]>
