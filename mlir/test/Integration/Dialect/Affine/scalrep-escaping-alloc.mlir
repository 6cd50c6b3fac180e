// RUN: mlir-opt %s -affine-scalrep -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A buffer that is itself stored to memory is not dead.

// CHECK: 1
// CHECK-NEXT: 1

func.func @main() {
  %c0 = arith.constant 0 : index
  %i1 = arith.constant 1 : i32
  %slot = memref.alloca() : memref<memref<1xi32>>
  %b = memref.alloc() : memref<1xi32>
  affine.store %i1, %b[0] : memref<1xi32>
  %x = affine.load %b[0] : memref<1xi32>
  affine.store %b, %slot[] : memref<memref<1xi32>>
  %m = memref.load %slot[] : memref<memref<1xi32>>
  %y = memref.load %m[%c0] : memref<1xi32>
  vector.print %x : i32
  vector.print %y : i32
  return
}
