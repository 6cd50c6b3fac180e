// RUN: mlir-opt %s -convert-func-to-llvm=use-bare-ptr-memref-call-conv=1 \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// An indirect call rebuilds a descriptor from the pointer that it returns.

// CHECK: 2

memref.global "private" @iota4 : memref<4xi32> = dense<[0, 1, 2, 3]>
func.func @same(%m: memref<4xi32>) -> memref<4xi32> {
  return %m : memref<4xi32>
}
func.func @main() {
  %c2 = arith.constant 2 : index
  %g = memref.get_global @iota4 : memref<4xi32>
  %f = func.constant @same : (memref<4xi32>) -> memref<4xi32>
  %r = func.call_indirect %f(%g) : (memref<4xi32>) -> memref<4xi32>
  %x = memref.load %r[%c2] : memref<4xi32>
  vector.print %x : i32
  return
}
