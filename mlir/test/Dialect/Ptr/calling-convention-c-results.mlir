// RUN: mlir-opt %s -ptr-calling-convention | FileCheck %s --implicit-check-not=c_results

// CHECK: @external() -> (ptr, index) attributes {llvm.c_results}
func.func private @external() -> memref<?xf32>
// CHECK: @scalars(ptr) -> (i32, i32) attributes {llvm.c_results}
func.func private @scalars(memref<f32>) -> (i32, i32)

func.func private @one_result() -> memref<4xf32>
func.func private @no_memref() -> (i32, i32)
func.func private @descriptor() -> memref<?xf32> attributes {llvm.emit_c_interface}

func.func private @internal(%m: memref<?xf32>) -> memref<?xf32> {
  return %m : memref<?xf32>
}

// CHECK-LABEL: func @indirect
func.func @indirect(%f: () -> memref<?xf32>, %g: () -> (i32, i32)) {
  // CHECK: call_indirect %arg0() {llvm.c_results}
  %0 = func.call_indirect %f() : () -> memref<?xf32>
  %1:2 = func.call_indirect %g() : () -> (i32, i32)
  return
}

gpu.module @device {
  func.func private @on_device() -> memref<?xf32>
}
