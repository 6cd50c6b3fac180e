// RUN: mlir-opt %s -loop-invariant-code-motion -canonicalize -cse -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -affine-loop-invariant-code-motion -affine-scalrep -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -affine-data-copy-generate="generate-dma=false fast-mem-space=0" -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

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

func.func @print_sums(%bias: memref<4xi32>) {
  %0 = call @guarded_by_branch(%bias) : (memref<4xi32>) -> i32
  vector.print %0 : i32 punctuation <comma>
  %1 = call @guarded_by_trip_count(%bias) : (memref<4xi32>) -> i32
  vector.print %1 : i32
  return
}

memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>

func.func @main() {
  %data = memref.get_global @data : memref<4xi32>
  // CHECK: 44, 44
  call @print_sums(%data) : (memref<4xi32>) -> ()
  %null = memref.null : memref<4xi32>
  // CHECK-NEXT: 0, 0
  call @print_sums(%null) : (memref<4xi32>) -> ()
  return
}
