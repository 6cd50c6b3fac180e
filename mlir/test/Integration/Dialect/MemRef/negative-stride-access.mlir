// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -O3 -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

!reversed = memref<8xi32, strided<[-1], offset: 7>>
!any = memref<?xi32, strided<[?], offset: ?>>

memref.global "private" @data : memref<8xi32> = dense<[1, 2, 3, 4, 5, 6, 7, 8]>

// Returns the elements as the digits of a number.
func.func private @digits(%m: !any) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %ten = arith.constant 10 : i32
  %n = memref.dim %m, %c0 : !any
  %number = scf.for %i = %c0 to %n step %c1 iter_args(%high = %zero) -> i32 {
    %digit = memref.load %m[%i] : !any
    %shifted = arith.muli %high, %ten : i32
    %sum = arith.addi %shifted, %digit : i32
    scf.yield %sum : i32
  }
  return %number : i32
}

func.func @main() {
  %data = memref.get_global @data : memref<8xi32>
  %reversed = memref.reinterpret_cast %data to offset: [7], sizes: [8], strides: [-1]
      : memref<8xi32> to !reversed
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %nine = arith.constant 9 : i32
  scf.for %i = %c0 to %c5 step %c1 {
    memref.store %nine, %reversed[%i] : !reversed
  }
  %any = memref.cast %reversed : !reversed to !any
  // CHECK: 99999321
  %0 = call @digits(%any) : (!any) -> i32
  vector.print %0 : i32
  return
}
