// RUN: mlir-opt %s -buffer-deallocation-pipeline \
// RUN: | mlir-opt -convert-bufferization-to-memref -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s
// RUN: mlir-opt %s -buffer-deallocation-pipeline=private-function-dynamic-ownership \
// RUN: | mlir-opt -convert-bufferization-to-memref -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s

func.func private @make(%n: index) -> memref<?xi32> {
  %m = memref.alloc(%n) : memref<?xi32>
  return %m : memref<?xi32>
}

func.func private @loop(%a: memref<?xi32>, %n: index, %c: i1) -> memref<?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%x = %a) -> memref<?xi32> {
    %b = func.call @make(%i) : (index) -> memref<?xi32>
    scf.yield %b : memref<?xi32>
  }
  cf.cond_br %c, ^print, ^exit
^print:
  %size = memref.dim %r, %c0 : memref<?xi32>
  vector.print %size : index
  cf.br ^exit
^exit:
  return %r : memref<?xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %true = arith.constant true
  %m = call @make(%c4) : (index) -> memref<?xi32>
  // CHECK: {{^}}3
  %r = call @loop(%m, %c4, %true) : (memref<?xi32>, index, i1) -> memref<?xi32>
  %size = memref.dim %r, %c0 : memref<?xi32>
  %is_empty = arith.cmpi eq, %size, %c0 : index
  cf.cond_br %is_empty, ^exit, ^print
^print:
  // CHECK-NEXT: {{^}}4
  %other = memref.dim %m, %c0 : memref<?xi32>
  vector.print %other : index
  cf.br ^exit
^exit:
  return
}
