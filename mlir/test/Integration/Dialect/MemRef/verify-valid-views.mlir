// RUN: mlir-opt %s -generate-runtime-verification -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// No check fires on these valid views.

// CHECK: 11
// CHECK-NEXT: 10

memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>

func.func @unranked(%m: memref<*xi32>) {
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [], strides: [] : memref<*xi32> to memref<i32>
  %x = memref.load %r[] : memref<i32>
  vector.print %x : i32
  return
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %g = memref.get_global @data : memref<4xi32>
  %back = memref.subview %g[3] [4] [-1] : memref<4xi32> to memref<4xi32, strided<[-1], offset: 3>>
  %part = memref.subview %back[1] [2] [1] : memref<4xi32, strided<[-1], offset: 3>> to memref<2xi32, strided<[-1], offset: 2>>
  %x = memref.load %part[%c1] : memref<2xi32, strided<[-1], offset: 2>>
  vector.print %x : i32
  %empty = memref.subview %g[4] [0] [1] : memref<4xi32> to memref<0xi32, strided<[1], offset: 4>>
  %u = memref.cast %part : memref<2xi32, strided<[-1], offset: 2>> to memref<*xi32>
  call @unranked(%u) : (memref<*xi32>) -> ()
  return
}
