// RUN: mlir-opt %s -canonicalize -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A cast that promises the unit stride of a vector access stays.

// CHECK: 11

memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>
func.func @test(%one: index) {
  %c0 = arith.constant 0 : index
  %g = memref.get_global @data : memref<4xi32>
  %r = memref.reinterpret_cast %g to offset: [0], sizes: [4], strides: [%one] : memref<4xi32> to memref<4xi32, strided<[?]>>
  %c = memref.cast %r : memref<4xi32, strided<[?]>> to memref<4xi32>
  %v = vector.load %c[%c0] : memref<4xi32>, vector<2xi32>
  %x = vector.extract %v[1] : i32 from vector<2xi32>
  vector.print %x : i32
  return
}
func.func @main() {
  %one = arith.constant 1 : index
  call @test(%one) : (index) -> ()
  return
}
