// RUN: mlir-opt %s -convert-ptr-to-emitc="language=c header" | mlir-translate -mlir-to-cpp | FileCheck %s

// CHECK: #include <stddef.h>

// CHECK: #define FIXED_ARENA_SIZE 4096
// CHECK-NEXT: #define FIXED_ARENA_ALIGNMENT 64
// CHECK-NEXT: #define FIXED_ARENA1_SIZE 8
// CHECK-NEXT: #define FIXED_ARENA1_ALIGNMENT 1
// CHECK-NEXT: // arg0: aligned to 64 bytes, an arena
func.func @fixed(%a: ptr {llvm.align = 64, ptr.arena_size = 4096}, %b: ptr {ptr.arena_size = 8}) {
  return
}

// CHECK: #define BATCHED_ARENA_SIZE(batch_size, n2) (((size_t)(batch_size) + (size_t)(n2)) * 96 + 64)
func.func @batched(%a: ptr {ptr.arena_size = {bytes = affine_map<()[s0, s1] -> ((s0 + s1) * 96 + 64)>, symbols = ["batch size", "2"]}}) {
  return
}

// CHECK: _ALIGNMENT
// CHECK-NOT: ARENA
func.func @plain(%a: ptr) {
  return
}
