// RUN: rm -rf %t && mkdir %t
// RUN: mlir-opt %s -gpu-module-to-binary=opts=--output-dir=%t | FileCheck %s
// RUN: mlir-translate -deserialize-spirv %t/first.spv | FileCheck %s --check-prefix=FIRST
// RUN: mlir-translate -deserialize-spirv %t/second.spv | FileCheck %s --check-prefix=SECOND
// RUN: not mlir-opt %s -gpu-module-to-binary=opts=--output-dir=%t/missing 2>&1 \
// RUN: | FileCheck %s --check-prefix=MISSING
// RUN: sed 's|@first|@"a/b"|' %s | not mlir-opt -gpu-module-to-binary=opts=--output-dir=%t 2>&1 \
// RUN: | FileCheck %s --check-prefix=NAME

// MISSING: error: cannot save the binary: {{.*}}first.spv
// NAME: error: cannot save the binary: 'a/b.spv' is not the name of a file

#target = #spirv.target_env<#spirv.vce<v1.0, [Addresses, Kernel], []>, #spirv.resource_limits<>>

// CHECK: gpu.binary @first
gpu.module @first [#target] {
  spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Addresses, Kernel], []> {
    // FIRST: spirv.func @one
    spirv.func @one() "None" { spirv.Return }
  }
}

// CHECK: gpu.binary @second
gpu.module @second [#target] {
  spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Addresses, Kernel], []> {
    // SECOND: spirv.func @two
    spirv.func @two() "None" { spirv.Return }
  }
}
