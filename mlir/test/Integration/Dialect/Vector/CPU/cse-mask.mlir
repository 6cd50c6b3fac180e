// RUN: mlir-opt %s -cse -canonicalize -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @sums(%v: vector<4xi32>, %m: vector<4xi1>) {
  %all = vector.reduction <add>, %v : vector<4xi32> into i32
  %some = vector.mask %m { vector.reduction <add>, %v : vector<4xi32> into i32 } : vector<4xi1> -> i32
  // CHECK: 15
  vector.print %all : i32
  // CHECK-NEXT: 3
  vector.print %some : i32
  return
}

func.func @main() {
  %v = arith.constant dense<[1, 2, 4, 8]> : vector<4xi32>
  %m = vector.constant_mask [2] : vector<4xi1>
  call @sums(%v, %m) : (vector<4xi32>, vector<4xi1>) -> ()
  return
}
