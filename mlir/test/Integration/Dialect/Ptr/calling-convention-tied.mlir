// RUN: mlir-opt %s -ptr-calling-convention -o %t.mlir
// RUN: FileCheck %s --check-prefix=IR < %t.mlir
// RUN: mlir-opt %t.mlir -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s

!rows = memref<?x?xi32, tied<(i, j)[n, m, start] -> (start + i * m + j)>>

memref.global "private" constant @matrix : memref<3x2xi32> = dense<[[0, 1], [10, 11], [20, 21]]>

// The pointer, two sizes and the offset.
// IR: func @corner(%{{[^:]*}}: ptr, %{{[^:]*}}: index, %{{[^:]*}}: index, %{{[^:]*}}: index) -> i32
func.func @corner(%m: !rows) -> i32 {
  %c1 = arith.constant 1 : index
  %v = memref.load %m[%c1, %c1] : !rows
  return %v : i32
}

func.func @main() {
  %static = memref.get_global @matrix : memref<3x2xi32>
  %tail = memref.subview %static[1, 0] [2, 2] [1, 1]
      : memref<3x2xi32> to memref<2x2xi32, strided<[2, 1], offset: 2>>
  %rows = memref.cast %tail : memref<2x2xi32, strided<[2, 1], offset: 2>> to !rows
  // CHECK: 21
  %v = call @corner(%rows) : (!rows) -> i32
  vector.print %v : i32
  return
}
