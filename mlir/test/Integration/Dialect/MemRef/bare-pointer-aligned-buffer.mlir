// RUN: mlir-opt %s -convert-func-to-llvm=use-bare-ptr-memref-call-conv \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -finalize-memref-to-llvm \
// RUN:     -convert-func-to-llvm=use-bare-ptr-memref-call-conv -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// An over-aligned buffer can be read and freed through one pointer.

// CHECK: 7

func.func private @make() -> memref<i32> {
  %seven = arith.constant 7 : i32
  %m = memref.alloc() {alignment = 4096} : memref<i32>
  memref.store %seven, %m[] : memref<i32>
  return %m : memref<i32>
}

func.func private @consume(%m: memref<i32>) {
  %x = memref.load %m[] : memref<i32>
  vector.print %x : i32
  memref.dealloc %m : memref<i32>
  return
}

func.func @main() {
  %m = call @make() : () -> memref<i32>
  %slot = memref.alloca() : memref<memref<i32>>
  memref.store %m, %slot[] : memref<memref<i32>>
  %loaded = memref.load %slot[] : memref<memref<i32>>
  call @consume(%loaded) : (memref<i32>) -> ()
  return
}
