// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

ptr.global @from [4 x i32] : ptr = dense<[10, 11, 12, 13]> : tensor<4xi32>
ptr.global @to [4 x i32] : ptr = dense<0> : tensor<4xi32>

func.func @copy(%to: ptr, %from: ptr, %n: index) {
  ptr.memcpy %to, %from, %n x i32 : ptr, ptr
  return
}

func.func @main() {
  %zero = arith.constant 0 : index
  %three = arith.constant 3 : index
  %null = ptr.constant #ptr.null : ptr
  %from = ptr.address_of @from : ptr
  %to = ptr.address_of @to : ptr
  call @copy(%to, %from, %three) : (ptr, ptr, index) -> ()
  call @copy(%to, %to, %three) : (ptr, ptr, index) -> ()
  call @copy(%to, %null, %zero) : (ptr, ptr, index) -> ()
  %all = ptr.load %to alignment = 4 : ptr -> vector<4xi32>
  // CHECK: ( 10, 11, 12, 0 )
  vector.print %all : vector<4xi32>
  return
}
