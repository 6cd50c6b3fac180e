// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s

!fat = ptr<#test.freeable>

// malloc would abort if this freed the address.
func.func @consume(%p: !fat) {
  %v = ptr.load %p : !fat -> i32
  vector.print %v : i32
  ptr.dealloc %p : !fat
  return
}

func.func @main() {
  %c3 = arith.constant 3 : index
  %c8 = arith.constant 8 : index
  %seven = arith.constant 7 : i32
  %m = memref.alloc(%c8) : memref<?xi32, #test.freeable>
  memref.store %seven, %m[%c3] : memref<?xi32, #test.freeable>
  %tail = memref.subview %m[%c3] [2] [1] : memref<?xi32, #test.freeable>
      to memref<2xi32, strided<[1], offset: ?>, #test.freeable>
  %start = ptr.from_memref %m : memref<?xi32, #test.freeable> -> !fat
  %inside = ptr.from_memref first_element %tail
      : memref<2xi32, strided<[1], offset: ?>, #test.freeable> -> !fat

  // Both halves go through memory.
  %slot = ptr.alloca %c3 x !fat : ptr
  ptr.store volatile %inside, %slot : !fat, ptr
  %loaded = ptr.load volatile %slot : ptr -> !fat

  // CHECK: 12
  %a = ptr.cast_int %start : !fat to i64
  %b = ptr.cast_int %loaded : !fat to i64
  %distance = arith.subi %b, %a : i64
  vector.print %distance : i64
  // CHECK-NEXT: 2
  %size = ptr.type_offset !fat : index
  %word = ptr.type_offset ptr : index
  %words = arith.divui %size, %word : index
  vector.print %words : index
  // CHECK-NEXT: 7
  call @consume(%loaded) : (!fat) -> ()
  return
}
