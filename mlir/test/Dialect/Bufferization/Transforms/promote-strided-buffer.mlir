// RUN: mlir-opt %s -promote-buffers-to-stack | FileCheck %s

// CHECK-LABEL: func @few_but_far_apart
//  CHECK-NEXT:   memref.alloc()
func.func @few_but_far_apart(%stride: index) {
  %m = memref.alloc()[%stride] : memref<4xi32, strided<[?]>>
  "test.use"(%m) : (memref<4xi32, strided<[?]>>) -> ()
  return
}
