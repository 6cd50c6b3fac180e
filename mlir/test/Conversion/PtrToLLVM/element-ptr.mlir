// RUN: mlir-opt %s -convert-ptr-to-llvm=index-bitwidth=32 | FileCheck %s

// The index is not scaled in 32 bits.
// CHECK-LABEL: @flags
//   CHECK-NOT:   llvm.mul
//       CHECK:   llvm.getelementptr %{{.*}} : (!llvm.ptr, i32) -> !llvm.ptr, f32
//  CHECK-NEXT:   llvm.getelementptr inbounds %{{.*}} -> !llvm.ptr, i32
//  CHECK-NEXT:   llvm.getelementptr inbounds|nuw %{{.*}} -> !llvm.ptr, !llvm.struct<(f32, f32)>
//  CHECK-NEXT:   llvm.getelementptr %{{.*}} -> !llvm.ptr, f32
//  CHECK-NEXT:   llvm.getelementptr %{{.*}} -> vector<4x!llvm.ptr>, f32
func.func @flags(%p: ptr, %i: index, %many: vector<4xi8>) {
  %a = ptr.element_ptr %p, %i x f32 : ptr, index
  %b = ptr.element_ptr inbounds %p, %i x index : ptr, index
  %c = ptr.element_ptr inbounds %p, nneg %i x complex<f32> : ptr, index
  %d = ptr.element_ptr %p, nneg %i x f32 : ptr, index
  %e = ptr.element_ptr %p, %many x f32 : ptr, vector<4xi8>
  return
}
