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
  %other = arith.constant dense<9> : vector<8xi4>

  // The vector is as long as a row, but does not start with one.
  // CHECK: ( 3, 4, 5, 9, 9, 9, 9, 9 )
  %prefix = vector.create_mask %three : vector<8xi1>
  %a = vector.maskedload %m[%c0, %three], %prefix, %other
      : memref<2x8xi4>, vector<8xi1>, vector<8xi4> into vector<8xi4>
  call @print(%a) : (vector<8xi4>) -> ()

  // CHECK-NEXT: ( 9, 4, 9, 6, 7, 9, 9, 9 )
  %gaps = arith.constant dense<[false, true, false, true, true, false, false, false]> : vector<8xi1>
  %b = vector.maskedload %m[%c0, %three], %gaps, %other
      : memref<2x8xi4>, vector<8xi1>, vector<8xi4> into vector<8xi4>
  call @print(%b) : (vector<8xi4>) -> ()

  // CHECK-NEXT: ( 9, 2, 9, 9, 9, 9, 9, 9 )
  %both = arith.andi %gaps, %prefix : vector<8xi1>
  %c = vector.maskedload %m[%c0, %c1], %both, %other
      : memref<2x8xi4>, vector<8xi1>, vector<8xi4> into vector<8xi4>
  call @print(%c) : (vector<8xi4>) -> ()

  // CHECK-NEXT: ( 8, 8, 8, 8, 1, 8, 3, 4 )
  vector.maskedstore %m[%c1, %three], %gaps, %first
      : memref<2x8xi4>, vector<8xi1>, vector<8xi4>
  %d = vector.load %m[%c1, %c0] : memref<2x8xi4>, vector<8xi4>
  call @print(%d) : (vector<8xi4>) -> ()

  // CHECK-NEXT: ( 0, 9, 9, 3, 4, 5, 6, 7 )
  %two = vector.constant_mask [2] : vector<3xi1>
  %short = arith.constant dense<9> : vector<3xi4>
  vector.maskedstore %m[%c0, %c1], %two, %short
      : memref<2x8xi4>, vector<3xi1>, vector<3xi4>
  %e = vector.load %m[%c0, %c0] : memref<2x8xi4>, vector<8xi4>
  call @print(%e) : (vector<8xi4>) -> ()
  memref.dealloc %m : memref<2x8xi4>
  return
}
