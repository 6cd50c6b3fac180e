// RUN: mlir-opt %s | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s

ptr.global "private" constant @table [2 x i32] : ptr = dense<[7, 8]> : tensor<2xi32>
ptr.global @scratch [4 x i32] alignment = 256 : ptr

// Prints the address modulo 256, and a number that went through the array.
func.func @use(%p: ptr, %value: i32) {
  %address = ptr.cast_int %p : ptr to i8
  vector.print %address : i8
  %c12 = arith.constant 12 : index
  %last = ptr.ptr_add %p, %c12 : ptr, index
  ptr.store %value, %last : i32, ptr
  %loaded = ptr.load volatile %last : ptr -> i32
  vector.print %loaded : i32
  return
}

func.func @main() {
  %c4 = arith.constant 4 : index
  %table = ptr.address_of @table : ptr
  %second = ptr.ptr_add %table, %c4 : ptr, index
  %eight = ptr.load %second : ptr -> i32

  %heap = ptr.alloc %c4 x i32 alignment = 256 : ptr
  %stack = ptr.alloca %c4 x i32 alignment = 256 : ptr
  %global = ptr.address_of @scratch : ptr
  // CHECK-COUNT-3: {{^0[[:space:]]8$}}
  call @use(%heap, %eight) : (ptr, i32) -> ()
  call @use(%stack, %eight) : (ptr, i32) -> ()
  call @use(%global, %eight) : (ptr, i32) -> ()
  ptr.dealloc %heap : ptr

  %null = ptr.constant #ptr.null : ptr
  ptr.dealloc %null : ptr
  return
}
