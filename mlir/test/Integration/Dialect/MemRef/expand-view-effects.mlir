// RUN: mlir-opt %s -expand-strided-metadata -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The view of the test dialect has no lowering, but states its effect.

!any = memref<?x?xi32, strided<[?, ?], offset: ?>>

memref.global "private" constant @numbers : memref<2x7xi32>
    = dense<[[0, 1, 2, 3, 4, 5, 6], [10, 11, 12, 13, 14, 15, 16]]>

func.func @odd_columns(%m: !any, %first: index) -> !any {
  %columns = memref.transpose %m (i, j) -> (j, i) : !any to !any
  %some = test.row_view %columns[%first] step 2 : !any to !any
  return %some : !any
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %numbers = memref.get_global @numbers : memref<2x7xi32>
  %m = memref.cast %numbers : memref<2x7xi32> to !any
  %view = call @odd_columns(%m, %c1) : (!any, index) -> !any
  // CHECK: 3
  %size = memref.dim %view, %c0 : !any
  vector.print %size : index
  // CHECK-NEXT: 1
  %first = memref.load %view[%c0, %c0] : !any
  vector.print %first : i32
  // CHECK-NEXT: 15
  %last = memref.load %view[%c2, %c1] : !any
  vector.print %last : i32
  return
}
