// RUN: mlir-opt %s | mlir-opt | FileCheck %s
// RUN: mlir-opt %s -emit-bytecode | mlir-opt | FileCheck %s

// The verifier accepts this only if the short `ptr` is an `!llvm.ptr`.
// CHECK-LABEL: @shorthand
func.func @shorthand(%s: !llvm.struct<(ptr, array<2 x ptr<1>>)>)
    -> (!llvm.ptr, !llvm.ptr<1>) {
  %0 = llvm.extractvalue %s[0] : !llvm.struct<(ptr, array<2 x ptr<1>>)>
  %1 = llvm.extractvalue %s[1, 0] : !llvm.struct<(ptr, array<2 x ptr<1>>)>
  return %0, %1 : !llvm.ptr, !llvm.ptr<1>
}

// CHECK: @struct(!llvm.struct<(ptr, !ptr.ptr, !ptr.ptr<1 : i32>)>)
func.func private @struct(!llvm.struct<(ptr, !ptr.ptr, !ptr.ptr<1 : i32>)>)

// CHECK: @array(!llvm.array<2 x !ptr.ptr>)
func.func private @array(!llvm.array<2 x !ptr.ptr>)

// CHECK: @function(!llvm.func<!ptr.ptr (ptr, !ptr.ptr)>)
func.func private @function(!llvm.func<!ptr.ptr (ptr, !ptr.ptr)>)

// CHECK: @target(!llvm.target<"t", !llvm.ptr, !ptr.ptr>)
func.func private @target(!llvm.target<"t", ptr, !ptr.ptr>)

// Inside a builtin type, `ptr` is the builtin one again.
// CHECK: @nested(!llvm.struct<(memref<2xptr>)>)
func.func private @nested(!llvm.struct<(memref<2x!ptr.ptr>)>)
