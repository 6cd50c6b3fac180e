// RUN: mlir-opt %s -canonicalize -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Equal types do not make a reinterpret_cast a no-op if a stride is dynamic.

// CHECK: 12

memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>
func.func @use(%d: memref<2xi32, strided<[?]>>, %two: index) {
  %c1 = arith.constant 1 : index
  %r = memref.reinterpret_cast %d to offset: [0], sizes: [2], strides: [%two] : memref<2xi32, strided<[?]>> to memref<2xi32, strided<[?]>>
  %x = memref.load %r[%c1] : memref<2xi32, strided<[?]>>
  vector.print %x : i32
  return
}
func.func @test(%one: index, %two: index) {
  %g = memref.get_global @data : memref<4xi32>
  %d = memref.reinterpret_cast %g to offset: [0], sizes: [2], strides: [%one] : memref<4xi32> to memref<2xi32, strided<[?]>>
  call @use(%d, %two) : (memref<2xi32, strided<[?]>>, index) -> ()
  return
}
func.func @main() {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  call @test(%one, %two) : (index, index) -> ()
  return
}
