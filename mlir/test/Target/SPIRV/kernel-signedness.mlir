// RUN: mlir-translate -no-implicit-module -split-input-file -test-spirv-roundtrip %s | FileCheck %s
// RUN: %if spirv-tools %{ rm -rf %t %}
// RUN: %if spirv-tools %{ mkdir %t %}
// RUN: %if spirv-tools %{ mlir-translate -no-implicit-module -serialize-spirv -split-input-file -spirv-save-validation-files-with-prefix=%t/module %s %}
// RUN: %if spirv-tools %{ spirv-val %t %}

// CHECK-LABEL: OpenCL
spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Addresses, Kernel, Linkage, Int8], []> {
  // CHECK: spirv.func @signed(%{{.*}}: vector<2xi32>)
  spirv.func @signed(%v: vector<2xsi32>) "None" { spirv.Return }
  // CHECK: spirv.func @unsigned(%{{.*}}: vector<2xi32>)
  spirv.func @unsigned(%v: vector<2xui32>) "None" { spirv.Return }
  // CHECK: spirv.func @constant(%{{.*}}: !spirv.ptr<i8, CrossWorkgroup>)
  spirv.func @constant(%p: !spirv.ptr<si8, CrossWorkgroup>) "None" {
    // CHECK: spirv.Constant -2 : i8
    %c = spirv.Constant -2 : si8
    spirv.Store "CrossWorkgroup" %p, %c : si8
    spirv.Return
  }
}

// -----

// CHECK-LABEL: GLSL450
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  // CHECK: spirv.func @signed(%{{.*}}: vector<2xsi32>)
  spirv.func @signed(%v: vector<2xsi32>) "None" { spirv.Return }
}
