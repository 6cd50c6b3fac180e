// DEFINE: %{run} = -ptr-calling-convention -convert-memref-to-ptr \
// DEFINE:     -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s %{run}
// RUN: mlir-opt %s -expand-strided-metadata %{run}
// RUN: mlir-opt %s -inline -forward-memref-stores %{run}
// RUN: mlir-opt %s -inline -affine-parallelize %{run}

// The ops of the test dialect have only ViewEffectOpInterface or
// IndexedAccessOpInterface.

!rows = memref<?x2xi32, strided<[?, 1], offset: ?>>
!moved = memref<?x2xi32, strided<[?, 1]>>

func.func private @fill(%m: !rows, %value: i32) {
  %c0 = arith.constant 0 : index
  %size = memref.dim %m, %c0 : !rows
  affine.for %i = 0 to %size {
    affine.for %j = 0 to 2 {
      test.indexed_store %value, %m[%i, %j] : !rows
    }
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %seven = arith.constant 7 : i32
  %eight = arith.constant 8 : i32
  %nine = arith.constant 9 : i32
  %m = memref.alloc() : memref<5x2xi32>
  %even = test.row_view %m[%c0] step 2 : memref<5x2xi32> to !rows
  %odd = test.row_view %m[%c1] step 2 : memref<5x2xi32> to !rows
  call @fill(%even, %seven) : (!rows, i32) -> ()
  call @fill(%odd, %eight) : (!rows, i32) -> ()

  // CHECK: 7
  %0 = test.indexed_load %m[%c4, %c1] : memref<5x2xi32>
  vector.print %0 : i32
  // CHECK-NEXT: 8
  %1 = test.indexed_load %m[%c3, %c0] : memref<5x2xi32>
  vector.print %1 : i32

  // These are rows 2 and 4.
  %moved = test.row_view %even[%c1] step 1 {moves_pointer} : !rows to !moved
  memref.store %eight, %m[%c4, %c1] : memref<5x2xi32>
  test.indexed_store %nine, %moved[%c1, %c1] : !moved
  // CHECK-NEXT: 9
  %2 = test.indexed_load %even[%c2, %c1] : !rows
  vector.print %2 : i32
  // CHECK-NEXT: 2
  %size = memref.dim %moved, %c0 : !moved
  vector.print %size : index

  // A view keeps the allocated pointer.
  memref.dealloc %moved : !moved
  return
}
