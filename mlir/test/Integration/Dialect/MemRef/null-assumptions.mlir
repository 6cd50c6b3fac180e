// DEFINE: %{run} = mlir-runner -O3 -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -test-lower-to-llvm | %{run}
// RUN: mlir-opt %s -flatten-memref -test-lower-to-llvm | %{run}
// RUN: mlir-opt %s -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// RUN:     -reconcile-unrealized-casts | %{run}

// Neither the assumptions nor the `inbounds` address of a guarded load let LLVM
// conclude that a memref is not null.

!matrix = memref<2x2xi32>

func.func @last_or_minus_one(%m: !matrix) -> i32 {
  %c1 = arith.constant 1 : index
  %is_null = memref.is_null %m : !matrix
  %value = scf.if %is_null -> i32 {
    %0 = arith.constant -1 : i32
    scf.yield %0 : i32
  } else {
    %0 = memref.load %m[%c1, %c1] {alignment = 4} : !matrix
    scf.yield %0 : i32
  }
  return %value : i32
}

func.func @print_both(%a: !matrix, %b: !matrix) {
  %aligned = memref.assume_alignment %a, 16 : !matrix
  %first, %second = memref.distinct_objects %aligned, %b : !matrix, !matrix
  %0 = call @last_or_minus_one(%first) : (!matrix) -> i32
  vector.print %0 : i32 punctuation <comma>
  %1 = call @last_or_minus_one(%second) : (!matrix) -> i32
  vector.print %1 : i32
  return
}

memref.global "private" @data : !matrix = dense<[[1, 2], [3, 4]]> {alignment = 16}

func.func @main() {
  %data = memref.get_global @data : !matrix
  %null = memref.null : !matrix
  // CHECK: 4, -1
  call @print_both(%data, %null) : (!matrix, !matrix) -> ()
  // CHECK-NEXT: -1, 4
  call @print_both(%null, %data) : (!matrix, !matrix) -> ()
  // CHECK-NEXT: -1, -1
  call @print_both(%null, %null) : (!matrix, !matrix) -> ()
  return
}
