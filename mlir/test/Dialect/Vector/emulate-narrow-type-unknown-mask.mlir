// RUN: mlir-opt %s -test-emulate-narrow-int="arith-compute-bitwidth=1 memref-load-bitwidth=8" -split-input-file | FileCheck %s

func.func @argument(%mask: vector<4xi1>, %other: vector<4xi4>) -> vector<4xi4> {
  %c0 = arith.constant 0 : index
  %m = memref.alloc() : memref<8xi4>
  // CHECK: vector.maskedload {{.*}} into vector<2xi8>
  %v = vector.maskedload %m[%c0], %mask, %other : memref<8xi4>, vector<4xi1>, vector<4xi4> into vector<4xi4>
  return %v : vector<4xi4>
}

// -----

func.func @computed(%a: vector<4xi1>, %b: vector<4xi1>, %v: vector<4xi4>) {
  %c0 = arith.constant 0 : index
  %m = memref.alloc() : memref<8xi4>
  %mask = arith.andi %a, %b : vector<4xi1>
  // CHECK: vector.maskedstore {{.*}}, vector<2xi8>
  vector.maskedstore %m[%c0], %mask, %v : memref<8xi4>, vector<4xi1>, vector<4xi4>
  return
}
