// RUN: mlir-opt %s -remove-dead-values \
// RUN:     -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The only call of each function never takes the first branch.

func.func private @store_to_either(%a: memref<i32>, %b: memref<i32>, %first: i1, %x: i32) {
  %chosen = scf.if %first -> memref<i32> {
    scf.yield %a : memref<i32>
  } else {
    scf.yield %b : memref<i32>
  }
  memref.store %x, %chosen[] : memref<i32>
  return
}

func.func private @choose(%a: i32, %b: i32, %first: i1) -> i32 {
  cf.cond_br %first, ^first, ^exit(%b : i32)
^first:
  cf.br ^exit(%a : i32)
^exit(%chosen: i32):
  return %chosen : i32
}

func.func @main() {
  %false = arith.constant false
  %c3 = arith.constant 3 : i32
  %c5 = arith.constant 5 : i32
  %a = memref.alloca() : memref<i32>
  %b = memref.alloca() : memref<i32>
  %x = call @choose(%c3, %c5, %false) : (i32, i32, i1) -> i32
  call @store_to_either(%a, %b, %false, %x) : (memref<i32>, memref<i32>, i1, i32) -> ()
  // CHECK: 5
  %y = memref.load %b[] : memref<i32>
  vector.print %y : i32
  return
}
