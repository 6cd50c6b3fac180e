// RUN: mlir-opt %s -flatten-memref -test-lower-to-llvm \
// RUN: | mlir-runner -O3 -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -flatten-memref -generate-runtime-verification -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

!any = memref<?x?xi32, strided<[?, ?], offset: ?>>
!rows = memref<?x?xi32, strided<[?, 1], offset: ?>>
!reversed = memref<3x3xi32, strided<[-3, -1], offset: 8>>
!overlapping = memref<3x3xi32, strided<[1, 1]>>

memref.global "private" constant @data : memref<9xi32> = dense<[1, 2, 3, 4, 5, 6, 7, 8, 9]>

func.func private @print_element(%m: !any, %i: index, %j: index) {
  %0 = memref.load %m[%i, %j] : !any
  vector.print %0 : i32
  return
}

func.func private @print_row(%m: !rows, %i: index) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %0 = vector.transfer_read %m[%i, %c0], %pad {in_bounds = [true]} : !rows, vector<3xi32>
  vector.print %0 : vector<3xi32>
  return
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %data = memref.get_global @data : memref<9xi32>
  %reversed = memref.reinterpret_cast %data to offset: [8], sizes: [3, 3], strides: [-3, -1]
      : memref<9xi32> to !reversed
  // CHECK: 2
  %0 = memref.load %reversed[%c2, %c1] : !reversed
  vector.print %0 : i32
  // CHECK-NEXT: 4
  %any = memref.cast %reversed : !reversed to !any
  call @print_element(%any, %c1, %c2) : (!any, index, index) -> ()

  %overlapping = memref.reinterpret_cast %data to offset: [0], sizes: [3, 3], strides: [1, 1]
      : memref<9xi32> to !overlapping
  // CHECK-NEXT: 5
  %1 = memref.load %overlapping[%c2, %c2] : !overlapping
  vector.print %1 : i32
  // CHECK-NEXT: ( 3, 4, 5 )
  %rows = memref.cast %overlapping : !overlapping to !rows
  call @print_row(%rows, %c2) : (!rows, index) -> ()
  return
}
