// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr \
// RUN:     -convert-ptr-to-llvm=index-bitwidth=32 -convert-arith-to-llvm=index-bitwidth=32 \
// RUN:     -convert-func-to-llvm=index-bitwidth=32 -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

ptr.global @data [1 x i32] : ptr = dense<7> : tensor<1xi32>

func.func @get(%m: memref<?xi32>, %i: index) -> i32 {
  %x = memref.load %m[%i] : memref<?xi32>
  return %x : i32
}

// The first element is 2^32 bytes before the one that is read.
func.func @main() {
  %data = ptr.address_of @data : ptr
  %back = arith.constant -4294967296 : i64
  %i = arith.constant 1073741824 : index
  %n = arith.constant 1073741825 : index
  %start = ptr.ptr_add %data, %back : ptr, i64
  %m = ptr.to_memref %start(%n) : ptr -> memref<?xi32>
  %x = call @get(%m, %i) : (memref<?xi32>, index) -> i32
  // CHECK: 7
  vector.print %x : i32
  return
}
