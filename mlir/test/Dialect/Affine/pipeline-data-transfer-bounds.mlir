// RUN: mlir-opt %s -affine-pipeline-data-transfer -canonicalize | FileCheck %s

// CHECK-LABEL: func @upper_bound_has_operand
//       CHECK:   affine.dma_start
//       CHECK:   affine.for %{{.+}} = 1 to 8
//       CHECK:     affine.dma_start
func.func @upper_bound_has_operand(%source: memref<64xi32>) {
  %c4 = arith.constant 4 : index
  %fast = memref.alloc() : memref<8xi32, 1>
  %tag = memref.alloc() : memref<1xi32>
  %four = affine.apply affine_map<() -> (4)>()
  %n = affine.apply affine_map<(d) -> (d * 2)>(%four)
  affine.for %i = 0 to %n {
    affine.dma_start %source[%i], %fast[0], %tag[0], %c4 : memref<64xi32>, memref<8xi32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %c4 : memref<1xi32>
    %x = affine.load %fast[0] : memref<8xi32, 1>
  }
  return
}

// CHECK-LABEL: func @results
//   CHECK-NOT:   memref<2x
func.func @results(%source: memref<64xi32>, %init: i32) -> i32 {
  %c4 = arith.constant 4 : index
  %fast = memref.alloc() : memref<8xi32, 1>
  %tag = memref.alloc() : memref<1xi32>
  %0 = affine.for %i = 0 to 8 iter_args(%sum = %init) -> i32 {
    affine.dma_start %source[%i], %fast[0], %tag[0], %c4 : memref<64xi32>, memref<8xi32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %c4 : memref<1xi32>
    %x = affine.load %fast[0] : memref<8xi32, 1>
    %next = arith.addi %sum, %x : i32
    affine.yield %next : i32
  }
  return %0 : i32
}

// CHECK-LABEL: func @empty
//   CHECK-NOT:   memref<2x
func.func @empty(%source: memref<64xi32>, %n: index) {
  %c4 = arith.constant 4 : index
  %fast = memref.alloc() : memref<8xi32, 1>
  %tag = memref.alloc() : memref<1xi32>
  affine.for %i = %n to affine_map<()[s] -> (s - 2)>()[%n] {
    affine.dma_start %source[%i], %fast[0], %tag[0], %c4 : memref<64xi32>, memref<8xi32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %c4 : memref<1xi32>
    %x = affine.load %fast[0] : memref<8xi32, 1>
  }
  return
}
