// RUN: mlir-opt %s -buffer-deallocation | FileCheck %s

// CHECK-LABEL: func @returned
//  CHECK-NEXT:   ptr.alloc
//  CHECK-NEXT:   return
func.func @returned(%n: index) -> ptr {
  %p = ptr.alloc %n x f32 : ptr
  return %p : ptr
}
