// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c1024 = arith.constant 1024 : index
  %n = arith.constant 100000 : index

  // CHECK: 100000
  %counted = scf.while (%i = %c0) : (index) -> index {
    %more = arith.cmpi ult, %i, %n : index
    scf.condition(%more) %i : index
  } do {
  ^bb0(%i: index):
    %j = arith.remui %i, %c1024 : index
    %size = arith.addi %j, %c1 : index
    %m = memref.alloca(%size) : memref<?xindex>
    memref.store %c1, %m[%j] : memref<?xindex>
    %step = memref.load %m[%j] : memref<?xindex>
    %next = arith.addi %i, %step : index
    scf.yield %next : index
  }
  vector.print %counted : index
  return
}
