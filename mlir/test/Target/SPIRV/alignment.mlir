// RUN: mlir-translate -no-implicit-module -test-spirv-roundtrip %s | FileCheck %s
// RUN: mlir-opt -convert-spirv-to-llvm %s | FileCheck %s --check-prefix=LLVM

spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Addresses, Kernel, Linkage], []> {
  // CHECK: spirv.GlobalVariable @tile {alignment = 64 : i32}
  // LLVM: llvm.mlir.global {{.*}}@tile() {{.*}}alignment = 64
  spirv.GlobalVariable @tile {alignment = 64 : i32} : !spirv.ptr<!spirv.array<4 x f32>, Workgroup>

  spirv.func @f() "None" {
    // CHECK: spirv.Variable {alignment = 32 : i32}
    // LLVM: llvm.alloca {{.*}} x f32 {alignment = 32 : i64}
    %aligned = spirv.Variable {alignment = 32 : i32} : !spirv.ptr<f32, Function>
    // CHECK: spirv.Variable :
    // LLVM: llvm.alloca {{.*}} x f32 :
    %plain = spirv.Variable : !spirv.ptr<f32, Function>
    spirv.Return
  }
}
