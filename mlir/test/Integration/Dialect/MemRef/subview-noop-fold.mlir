// RUN: mlir-opt %s -canonicalize -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Equal types do not make a subview a no-op if the offset is dynamic.

// CHECK: 11

!shifted = memref<2xi32, affine_map<(i)[offset] -> (i + offset)>>
memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>
func.func @test(%zero: index, %one: index) {
  %c0 = arith.constant 0 : index
  %g = memref.get_global @data : memref<4xi32>
  %a = memref.reinterpret_cast %g to offset: [%zero], sizes: [2], strides: [1] : memref<4xi32> to !shifted
  %s = memref.subview %a[%one] [2] [1] : !shifted to !shifted
  %x = memref.load %s[%c0] : !shifted
  vector.print %x : i32
  return
}
func.func @main() {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  call @test(%zero, %one) : (index, index) -> ()
  return
}
