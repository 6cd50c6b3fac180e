// RUN: mlir-opt %s -buffer-hoisting -promote-buffers-to-stack -buffer-deallocation-pipeline | FileCheck %s

// CHECK-LABEL: func @returned
//  CHECK-NEXT:   ptr.alloc
//  CHECK-NEXT:   return
func.func @returned(%n: index) -> ptr {
  %p = ptr.alloc %n x f32 : ptr
  return %p : ptr
}
