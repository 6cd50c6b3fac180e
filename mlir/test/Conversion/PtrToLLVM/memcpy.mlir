// RUN: mlir-opt %s -convert-ptr-to-llvm=index-bitwidth=32 | FileCheck %s

// CHECK-LABEL: @copy
//       CHECK:   %[[END:.*]] = llvm.getelementptr {{.*}} -> !llvm.ptr, f32
//       CHECK:   %[[BYTES:.*]] = llvm.ptrtoint %[[END]] : !llvm.ptr to i64
//       CHECK:   "llvm.intr.memcpy"(%{{.*}}, %{{.*}}, %[[BYTES]])
//  CHECK-SAME:     {llvm.align = 4 : i64}, {llvm.align = 4 : i64}
//  CHECK-SAME:     (!llvm.ptr, !llvm.ptr<3>, i64)
func.func @copy(%p: ptr, %q: ptr<3>, %n: index) {
  ptr.memcpy %p, %q, %n x f32 : ptr, ptr<3>
  return
}

// CHECK-LABEL: @vectors
//       CHECK:   "llvm.intr.memcpy"{{.*}}{llvm.align = 4 : i64}, {llvm.align = 4 : i64}
func.func @vectors(%p: ptr, %q: ptr, %n: index) {
  ptr.memcpy %p, %q, %n x vector<4xf32> : ptr, ptr
  return
}

// CHECK-LABEL: @pointers
//       CHECK:   "llvm.intr.memcpy"
//   CHECK-NOT:   llvm.align
func.func @pointers(%p: ptr, %q: ptr, %n: index) {
  ptr.memcpy %p, %q, %n x ptr : ptr, ptr
  return
}
