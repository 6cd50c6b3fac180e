// DEFINE: %{run} = mlir-opt -test-transform-dialect-erase-schedule -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -affine-loop-invariant-code-motion | %{run}
// RUN: mlir-opt %s -affine-data-copy-generate="fast-mem-space=0" | %{run}
// RUN: mlir-opt %s -transform-interpreter | %{run}

// The caller passes one buffer for both arguments.

func.func @add_first(%in: memref<8xi32>, %out: memref<8xi32>) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %in[0] : memref<8xi32>
    %1 = affine.load %out[%i] : memref<8xi32>
    %2 = arith.addi %0, %1 : i32
    affine.store %2, %out[%i] : memref<8xi32>
  }
  return
}

func.func @double(%in: memref<8xi32>, %out: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  affine.for %i = 0 to 2 {
    %0 = vector.transfer_read %in[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<2xi32>
    %1 = arith.addi %0, %0 : vector<2xi32>
    vector.transfer_write %1, %out[%c0] {in_bounds = [true]} : vector<2xi32>, memref<8xi32>
  }
  return
}

func.func @both(%m: memref<8xi32>) {
  call @add_first(%m, %m) : (memref<8xi32>, memref<8xi32>) -> ()
  call @double(%m, %m) : (memref<8xi32>, memref<8xi32>) -> ()
  return
}

memref.global "private" @data : memref<8xi32> = dense<[10, 11, 12, 13, 14, 15, 16, 17]>

// Prints @data, and restores it.
func.func @show() {
  %c0 = arith.constant 0 : index
  %start = arith.constant dense<[10, 11, 12, 13, 14, 15, 16, 17]> : vector<8xi32>
  %m = memref.get_global @data : memref<8xi32>
  %0 = vector.load %m[%c0] : memref<8xi32>, vector<8xi32>
  vector.print %0 : vector<8xi32>
  vector.store %start, %m[%c0] : memref<8xi32>, vector<8xi32>
  return
}

func.func @main() {
  %m = memref.get_global @data : memref<8xi32>
  call @both(%m) : (memref<8xi32>) -> ()
  // CHECK: ( 80, 124, 32, 33, 14, 15, 16, 17 )
  call @show() : () -> ()
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
