// DEFINE: %{copies} = %S/../MemRef/strided-copy.mlir
// DEFINE: %{lower} = mlir-opt -lower-affine -convert-vector-to-scf -convert-scf-to-cf \
// DEFINE:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts
// DEFINE: %{run} = mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils

// RUN: mlir-opt %{copies} -ptr-calling-convention -convert-memref-to-ptr | %{lower} | %{run} \
// RUN: | FileCheck %{copies} --match-full-lines --implicit-check-not=wrong

// RUN: mlir-opt %{copies} -pass-pipeline="builtin.module(func.func(convert-memref-to-ptr))" \
// RUN: | %{lower} | %{run} | FileCheck %{copies} --match-full-lines --implicit-check-not=wrong

// RUN: %if target=x86_64{{.*}} %{ \
// RUN:   mlir-opt %S/../MemRef/strided-copy-elements.mlir -convert-memref-to-ptr | %{lower} \
// RUN:   | %{run} | FileCheck %S/../MemRef/strided-copy-elements.mlir --match-full-lines %}

// The copies below are in regions of one block, and scf is lowered first.
// RUN: mlir-opt %s -convert-memref-to-ptr -convert-scf-to-cf | %{lower} | %{run} \
// RUN: | FileCheck %s --match-full-lines

!column = memref<3xi32, strided<[2], offset: ?>>

memref.global "private" @matrix : memref<3x2xi32> = dense<[[1, 2], [3, 4], [5, 6]]>

func.func @main() {
  %matrix = memref.get_global @matrix : memref<3x2xi32>
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  memref.alloca_scope {
    %copy = memref.alloca() : memref<3xi32>
    %column = memref.subview %matrix[0, %c0] [3, 1] [1, 1] : memref<3x2xi32> to !column
    memref.copy %column, %copy : !column to memref<3xi32>
    %x = memref.load %copy[%c2] : memref<3xi32>
    // CHECK: 5
    vector.print %x : i32
  }

  %copy = memref.alloca() : memref<3xi32>
  affine.for %j = 0 to 2 {
    %column = memref.subview %matrix[0, %j] [3, 1] [1, 1] : memref<3x2xi32> to !column
    memref.copy %column, %copy : !column to memref<3xi32>
    %x = memref.load %copy[%c2] : memref<3xi32>
    // CHECK-NEXT: 5
    // CHECK-NEXT: 6
    vector.print %x : i32
  }
  return
}
