// DEFINE: %{run} = mlir-opt -test-transform-dialect-erase-schedule -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -loop-invariant-code-motion -canonicalize -cse | %{run}
// RUN: mlir-opt %s -affine-loop-invariant-code-motion -affine-scalrep | %{run}
// RUN: mlir-opt %s -affine-data-copy-generate="generate-dma=false fast-mem-space=0" | %{run}
// RUN: mlir-opt %s -scf-for-loop-peeling=peel-front | %{run}
// RUN: mlir-opt %s -transform-interpreter | %{run}

// An access that is guarded by memref.is_null stays behind its guard.

func.func @guarded_by_branch(%bias: memref<4xi32>) -> i32 {
  %zero = arith.constant 0 : i32
  %is_null = memref.is_null %bias : memref<4xi32>
  %sum = affine.for %i = 0 to 4 iter_args(%partial = %zero) -> i32 {
    %value = scf.if %is_null -> i32 {
      scf.yield %zero : i32
    } else {
      %0 = affine.load %bias[1] : memref<4xi32>
      scf.yield %0 : i32
    }
    %next = arith.addi %partial, %value : i32
    affine.yield %next : i32
  }
  return %sum : i32
}

func.func @guarded_by_trip_count(%bias: memref<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0 : i32
  %is_null = memref.is_null %bias : memref<4xi32>
  %count = arith.select %is_null, %c0, %c4 : index
  %sum = affine.for %i = 0 to %count iter_args(%partial = %zero) -> i32 {
    %value = affine.load %bias[1] : memref<4xi32>
    %next = arith.addi %partial, %value : i32
    affine.yield %next : i32
  }
  return %sum : i32
}

func.func @indexed_by_guarding_loop(%bias: memref<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0 : i32
  %is_null = memref.is_null %bias : memref<4xi32>
  %count = arith.select %is_null, %c0, %c2 : index
  %sum = affine.for %i = 0 to %count iter_args(%partial = %zero) -> i32 {
    %value = affine.load %bias[%i mod 4] : memref<4xi32>
    %next = arith.addi %partial, %value : i32
    affine.yield %next : i32
  }
  return %sum : i32
}

func.func @vector_in_guarding_loop(%bias: memref<4xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0 : i32
  %is_null = memref.is_null %bias : memref<4xi32>
  %count = arith.select %is_null, %c0, %c4 : index
  %sum = scf.for %i = %c0 to %count step %c2 iter_args(%partial = %zero) -> i32 {
    %values = vector.transfer_read %bias[%c0], %zero {in_bounds = [true]}
        : memref<4xi32>, vector<4xi32>
    %next = vector.reduction <add>, %values, %partial : vector<4xi32> into i32
    scf.yield %next : i32
  }
  return %sum : i32
}

func.func @print_sums(%bias: memref<4xi32>) {
  %0 = call @guarded_by_branch(%bias) : (memref<4xi32>) -> i32
  vector.print %0 : i32 punctuation <comma>
  %1 = call @guarded_by_trip_count(%bias) : (memref<4xi32>) -> i32
  vector.print %1 : i32 punctuation <comma>
  %2 = call @indexed_by_guarding_loop(%bias) : (memref<4xi32>) -> i32
  vector.print %2 : i32 punctuation <comma>
  %3 = call @vector_in_guarding_loop(%bias) : (memref<4xi32>) -> i32
  vector.print %3 : i32
  return
}

memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>

func.func @main() {
  %data = memref.get_global @data : memref<4xi32>
  // CHECK: 44, 44, 21, 92
  call @print_sums(%data) : (memref<4xi32>) -> ()
  %null = memref.null : memref<4xi32>
  // CHECK-NEXT: 0, 0, 0, 0
  call @print_sums(%null) : (memref<4xi32>) -> ()
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
