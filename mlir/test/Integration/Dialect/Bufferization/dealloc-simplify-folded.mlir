// RUN: mlir-opt %s -buffer-deallocation-simplification -bufferization-lower-deallocations \
// RUN: | mlir-opt -convert-bufferization-to-memref -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s

func.func @folded_casts(%c: i1) -> memref<1xi32> {
  %k4 = arith.constant 4 : i32
  %k5 = arith.constant 5 : i32
  %true = arith.constant true
  %a = memref.alloc() : memref<1xi32>
  %b = memref.alloc() : memref<1xi32>
  affine.store %k4, %a[0] : memref<1xi32>
  affine.store %k5, %b[0] : memref<1xi32>
  %dynamic = memref.cast %a : memref<1xi32> to memref<?xi32>
  %static = memref.cast %dynamic : memref<?xi32> to memref<1xi32>
  %r = scf.if %c -> memref<1xi32> {
    scf.yield %static : memref<1xi32>
  } else {
    scf.yield %b : memref<1xi32>
  }
  %owned = bufferization.dealloc (%a, %b : memref<1xi32>, memref<1xi32>)
      if (%true, %true) retain (%r : memref<1xi32>)
  return %r : memref<1xi32>
}

func.func @erased_block(%other: memref<1xi32>, %c: i1) -> i1 {
  %a = memref.alloc() : memref<1xi32>
  cf.br ^join(%a : memref<1xi32>)
^unreachable(%unknown: memref<1xi32>):
  %b = memref.alloc() : memref<1xi32>
  %either = arith.select %c, %b, %unknown : memref<1xi32>
  cf.br ^join(%either : memref<1xi32>)
^join(%m: memref<1xi32>):
  %owned = bufferization.dealloc (%m : memref<1xi32>) if (%c)
      retain (%other : memref<1xi32>)
  return %owned : i1
}

func.func @main() {
  %true = arith.constant true
  %r = call @folded_casts(%true) : (i1) -> memref<1xi32>
  // CHECK: {{^}}0
  %owned = call @erased_block(%r, %true) : (memref<1xi32>, i1) -> i1
  vector.print %owned : i1
  // CHECK-NEXT: {{^}}4
  %x = affine.load %r[0] : memref<1xi32>
  vector.print %x : i32
  memref.dealloc %r : memref<1xi32>
  return
}
