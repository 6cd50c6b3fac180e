// RUN: mlir-opt %s -allow-unregistered-dialect | FileCheck %s
// RUN: mlir-opt %s -allow-unregistered-dialect -verify-roundtrip -emit-bytecode \
// RUN: | mlir-opt -allow-unregistered-dialect | FileCheck %s

// CHECK: @spaces(ptr, ptr<1>, ptr<1 : i32>, ptr<"scratch">, ptr<#gpu.address_space<global>>)
func.func private @spaces(ptr, ptr<1>, ptr<1 : i32>, ptr<"scratch">,
                          ptr<#gpu.address_space<global>>)

// CHECK: @any_attribute(ptr<[1, 2]>, ptr<f32>, ptr<ptr<2>>, ptr<unit>, ptr<@a::@b>)
func.func private @any_attribute(ptr<[1, 2]>, ptr<f32>, ptr<ptr<2>>, ptr<unit>,
                                 ptr<@a::@b>)

// CHECK: @default_space(ptr, ptr, ptr)
func.func private @default_space(ptr<0>, ptr<0 : i32>, !ptr.ptr<0>)

// CHECK: @dialect_spelling(ptr, ptr<3>, memref<2xptr>, tensor<2xptr>)
func.func private @dialect_spelling(!ptr.ptr, !ptr.ptr<3>, memref<2x!ptr.ptr>,
                                    tensor<2x!ptr.ptr>)

// CHECK: @elements(memref<?x0xptr<1>, 2>, memref<*xptr>, tensor<4xptr>, tuple<ptr, ptr<1>>) -> ptr
func.func private @elements(memref<?x0xptr<1>, 2>, memref<*xptr>, tensor<4xptr>,
                            tuple<ptr, ptr<1>>) -> ptr

// The keyword is still a name wherever it was one.
// CHECK-LABEL: func @ptr(
func.func @ptr(%ptr: index) {
  // CHECK: {ptr, ptr.x = ptr, type = ptr<1>}
  "foo.op"() {ptr, ptr.x = ptr, type = ptr<1>} : () -> ()
  // CHECK: affine.apply
  %0 = affine.apply affine_map<(ptr) -> (ptr + 1)>(%ptr)
  return
}

// CHECK: @other_dialects(!llvm.ptr<1>, !emitc.ptr<i32>, !spirv.ptr<f32, Uniform>)
func.func private @other_dialects(!llvm.ptr<1>, !emitc.ptr<i32>,
                                  !spirv.ptr<f32, Uniform>)

// In an op, the memory space alone is short for the type.
// CHECK-LABEL: @short_form
func.func @short_form(%m: memref<f32, 1>) -> vector<2xptr<1>> {
  // CHECK: ptr.to_ptr %{{.*}} : memref<f32, 1> -> ptr<1>
  %p = ptr.to_ptr %m : memref<f32, 1> -> <1>
  // CHECK: vector.broadcast %{{.*}} : ptr<1> to vector<2xptr<1>>
  %v = vector.broadcast %p : ptr<1> to vector<2xptr<1>>
  return %v : vector<2xptr<1>>
}
