// RUN: mlir-opt %s -buffer-results-to-out-params | FileCheck %s

// CHECK-LABEL: func private @referenced() -> memref<f32>
func.func private @referenced() -> memref<f32> {
  %m = memref.alloc() : memref<f32>
  return %m : memref<f32>
}

// CHECK-LABEL: func private @only_called(%arg0: memref<f32>)
//       CHECK:   call_indirect
//       CHECK:   call @referenced() : () -> memref<f32>
func.func private @only_called() -> memref<f32> {
  %callee = constant @referenced : () -> memref<f32>
  %first = call_indirect %callee() : () -> memref<f32>
  %second = call @referenced() : () -> memref<f32>
  return %second : memref<f32>
}
