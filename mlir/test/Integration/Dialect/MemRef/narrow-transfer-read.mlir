// RUN: mlir-opt %s -test-emulate-narrow-int="arith-compute-bitwidth=1 memref-load-bitwidth=8" \
// RUN: | mlir-opt -expand-strided-metadata -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -test-emulate-narrow-int="arith-compute-bitwidth=1 memref-load-bitwidth=32" \
// RUN: | mlir-opt -expand-strided-metadata -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @opaque(%value: index) -> index {
  return %value : index
}

func.func @print(%value: vector<8xi4>) {
  %wide = arith.extui %value : vector<8xi4> to vector<8xi32>
  vector.print %wide : vector<8xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %three = call @opaque(%c3) : (index) -> index
  %first = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7]> : vector<8xi4>
  %second = arith.constant dense<8> : vector<8xi4>
  %m = memref.alloc() : memref<2x8xi4>
  vector.store %first, %m[%c0, %c0] : memref<2x8xi4>, vector<8xi4>
  vector.store %second, %m[%c1, %c0] : memref<2x8xi4>, vector<8xi4>
  %pad = arith.constant 9 : i4

  // What follows a row is padding, not the next row.
  // CHECK: ( 3, 4, 5, 6, 7, 9, 9, 9 )
  %a = vector.transfer_read %m[%c0, %three], %pad : memref<2x8xi4>, vector<8xi4>
  call @print(%a) : (vector<8xi4>) -> ()

  // CHECK-NEXT: ( 8, 8, 8, 8, 8, 9, 9, 9 )
  %b = vector.transfer_read %m[%c1, %c3], %pad : memref<2x8xi4>, vector<8xi4>
  call @print(%b) : (vector<8xi4>) -> ()

  // CHECK-NEXT: ( 9, 1, 9, 3, 4, 9, 9, 7 )
  %gaps = arith.constant dense<[false, true, false, true, true, false, false, true]> : vector<8xi1>
  %c = vector.transfer_read %m[%c0, %c0], %pad, %gaps {in_bounds = [true]}
      : memref<2x8xi4>, vector<8xi4>
  call @print(%c) : (vector<8xi4>) -> ()

  // CHECK-NEXT: ( 9, 4, 9, 6, 7, 9, 9, 9 )
  %d = vector.transfer_read %m[%c0, %three], %pad, %gaps
      : memref<2x8xi4>, vector<8xi4>
  call @print(%d) : (vector<8xi4>) -> ()
  memref.dealloc %m : memref<2x8xi4>
  return
}
