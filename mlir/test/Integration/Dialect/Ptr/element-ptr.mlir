// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

ptr.global @data [4 x i32] : ptr = dense<[10, 11, 12, 13]> : tensor<4xi32>

func.func @main() {
  %data = ptr.address_of @data : ptr
  %three = arith.constant 3 : index
  %back = arith.constant -2 : i8
  %last = ptr.element_ptr inbounds %data, nneg %three x i32 : ptr, index
  %second = ptr.element_ptr inbounds %last, %back x i32 : ptr, i8
  %x = ptr.load %second : ptr -> i32
  // CHECK: 11
  vector.print %x : i32

  // The index is extended before it is scaled.
  %hundred = arith.constant 100 : i8
  %far = ptr.element_ptr %data, %hundred x i32 : ptr, i8
  %bytes = ptr.ptr_diff %far, %data : ptr -> i32
  // CHECK-NEXT: 400
  vector.print %bytes : i32
  return
}
