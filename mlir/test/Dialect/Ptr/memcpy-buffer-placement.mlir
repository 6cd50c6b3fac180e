// RUN: mlir-opt %s -promote-buffers-to-stack | FileCheck %s

// CHECK-LABEL: @copied_address
//       CHECK:   memref.alloc() : memref<f32>
//       CHECK:   memref.alloca() : memref<ptr>
func.func @copied_address(%out: ptr, %n: index) {
  %data = memref.alloc() : memref<f32>
  %table = memref.alloc() : memref<ptr>
  %address = ptr.from_memref %data : memref<f32> -> ptr
  memref.store %address, %table[] : memref<ptr>
  %source = ptr.from_memref %table : memref<ptr> -> ptr
  ptr.memcpy %out, %source, %n x ptr : ptr, ptr
  return
}
