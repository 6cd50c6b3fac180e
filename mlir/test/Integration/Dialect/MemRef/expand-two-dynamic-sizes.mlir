// RUN: mlir-opt %s -expand-strided-metadata -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A group of an expand_shape may have several dynamic sizes.

// CHECK: 14

memref.global "private" @data : memref<6xi32> = dense<[10, 11, 12, 13, 14, 15]>
func.func @test(%m: index, %n: index) {
  %c1 = arith.constant 1 : index
  %g = memref.get_global @data : memref<6xi32>
  %d = memref.cast %g : memref<6xi32> to memref<?xi32>
  %e = memref.expand_shape %d [[0, 1]] output_shape [%m, %n] : memref<?xi32> into memref<?x?xi32>
  %x = memref.load %e[%c1, %c1] : memref<?x?xi32>
  vector.print %x : i32
  return
}
func.func @main() {
  %m = arith.constant 2 : index
  %n = arith.constant 3 : index
  call @test(%m, %n) : (index, index) -> ()
  return
}
