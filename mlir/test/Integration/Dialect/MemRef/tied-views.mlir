// DEFINE: %{run} = mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s
// RUN: mlir-opt %s -test-lower-to-llvm | %{run}
// RUN: mlir-opt %s -flatten-memref -test-lower-to-llvm | %{run}

!rows = memref<?x?xi32, tied<(i, j)[n, m, start] -> (start + i * m + j)>>
!flat = memref<?xi32, strided<[1], offset: ?>>

memref.global "private" constant @matrix : memref<3x2xi32> =
    dense<[[0, 1], [10, 11], [20, 21]]> {alignment = 16}
memref.global "private" constant @other : memref<1xi32> = dense<0>

// Prints the first element of the second row, by two indices and by one.
func.func @print(%m: !rows) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.load %m[%c1, %c0] : !rows
  vector.print %a : i32
  %cols = memref.dim %m, %c1 : !rows
  %flat = memref.collapse_shape %m [[0, 1]] : !rows into !flat
  %b = memref.load %flat[%cols] : !flat
  vector.print %b : i32
  return
}

func.func @aligned(%m: !rows) {
  %aligned = memref.assume_alignment %m, 4 : !rows
  call @print(%aligned) : (!rows) -> ()
  return
}

func.func @distinct(%m: !rows) {
  %other = memref.get_global @other : memref<1xi32>
  %distinct:2 = memref.distinct_objects %other, %m : memref<1xi32>, !rows
  call @print(%distinct#1) : (!rows) -> ()
  return
}

// The metadata of one memref, at the pointer of another.
func.func @from_ptr(%m: !rows, %data: memref<3x2xi32>) {
  %pointer = ptr.to_ptr %data : memref<3x2xi32> -> ptr
  %metadata = ptr.get_metadata %m : !rows
  %again = ptr.from_ptr %pointer metadata %metadata : ptr -> !rows
  call @print(%again) : (!rows) -> ()
  return
}

func.func @main() {
  %matrix = memref.get_global @matrix : memref<3x2xi32>
  %tail = memref.subview %matrix[1, 0] [2, 2] [1, 1]
      : memref<3x2xi32> to memref<2x2xi32, strided<[2, 1], offset: 2>>
  %rows = memref.cast %tail : memref<2x2xi32, strided<[2, 1], offset: 2>> to !rows
  // CHECK-COUNT-6: {{^20$}}
  call @aligned(%rows) : (!rows) -> ()
  call @distinct(%rows) : (!rows) -> ()
  call @from_ptr(%rows, %matrix) : (!rows, memref<3x2xi32>) -> ()
  return
}
