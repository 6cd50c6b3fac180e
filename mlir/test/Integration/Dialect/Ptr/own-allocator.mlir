// RUN: mlir-opt %s -convert-ptr-to-llvm -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The module's own calls and those of the lowering use one allocator.

func.func private @malloc(index) -> ptr

func.func @main() {
  %c4 = arith.constant 4 : index
  %three = arith.constant 3 : i32
  %p = call @malloc(%c4) : (index) -> ptr
  ptr.dealloc %p : ptr
  %q = ptr.alloc %c4 x i32 : ptr
  ptr.store %three, %q : i32, ptr
  %x = ptr.load %q : ptr -> i32
  // CHECK: 3
  vector.print %x : i32
  call @free(%q) : (ptr) -> ()
  return
}

func.func private @free(ptr)
