// RUN: mlir-opt %s -flatten-memref -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @make(%rows: index, %columns: index) -> memref<?x?xi64> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  %m = memref.alloc(%rows, %columns) : memref<?x?xi64>
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %tens = arith.muli %i, %c10 : index
      %sum = arith.addi %tens, %j : index
      %value = arith.index_cast %sum : index to i64
      memref.store %value, %m[%i, %j] : memref<?x?xi64>
    }
  }
  return %m : memref<?x?xi64>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %m = call @make(%c3, %c4) : (index, index) -> memref<?x?xi64>
  // CHECK: 3
  %0 = memref.load %m[%c0, %c3] : memref<?x?xi64>
  vector.print %0 : i64
  // CHECK-NEXT: 23
  %1 = memref.load %m[%c2, %c3] : memref<?x?xi64>
  vector.print %1 : i64
  memref.dealloc %m : memref<?x?xi64>
  return
}
