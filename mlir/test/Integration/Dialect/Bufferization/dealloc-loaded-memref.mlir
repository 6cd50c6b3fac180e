// RUN: mlir-opt %s -buffer-deallocation-pipeline \
// RUN: | mlir-opt -convert-bufferization-to-memref -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s

memref.global "private" @seven : memref<i32> = dense<7>

func.func @first(%table: memref<memref<i32>>) -> memref<i32> {
  %copy = memref.alloc() : memref<memref<i32>>
  memref.copy %table, %copy : memref<memref<i32>> to memref<memref<i32>>
  %row = memref.load %copy[] : memref<memref<i32>>
  return %row : memref<i32>
}

func.func @main() {
  %seven = memref.get_global @seven : memref<i32>
  %table = memref.alloca() : memref<memref<i32>>
  memref.store %seven, %table[] : memref<memref<i32>>
  // This function frees the result, so that must not be the global.
  %row = call @first(%table) : (memref<memref<i32>>) -> memref<i32>
  // CHECK: {{^}}7
  %x = memref.load %row[] : memref<i32>
  vector.print %x : i32
  return
}
