// RUN: mlir-opt %s -fold-memref-alias-ops -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A vector access does not fold into a subview that drops the innermost
// dimension.

// CHECK: 13

memref.global "private" @data : memref<2x2xi32> = dense<[[10, 11], [12, 13]]>
func.func @main() {
  %c0 = arith.constant 0 : index
  %g = memref.get_global @data : memref<2x2xi32>
  %t = memref.transpose %g (i, j) -> (j, i) : memref<2x2xi32> to memref<2x2xi32, strided<[1, 2]>>
  %s = memref.subview %t[0, 1] [2, 1] [1, 1] : memref<2x2xi32, strided<[1, 2]>> to memref<2xi32, strided<[1], offset: 2>>
  %v = vector.load %s[%c0] : memref<2xi32, strided<[1], offset: 2>>, vector<2xi32>
  %x = vector.extract %v[1] : i32 from vector<2xi32>
  vector.print %x : i32
  return
}
