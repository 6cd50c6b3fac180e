// RUN: mlir-opt %s -affine-pipeline-data-transfer | FileCheck %s

// CHECK-LABEL: func @store_elsewhere
//       CHECK:   affine.for %{{.+}} = 1 to 4
func.func @store_elsewhere(%source: memref<64xi32>) {
  %c4 = arith.constant 4 : index
  %fast = memref.alloc() : memref<8xi32, 1>
  %tag = memref.alloc() : memref<1xi32>
  %out = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 {
    affine.dma_start %source[%i], %fast[0], %tag[0], %c4 : memref<64xi32>, memref<8xi32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %c4 : memref<1xi32>
    %x = affine.load %fast[1] : memref<8xi32, 1>
    affine.store %x, %out[%i] : memref<4xi32>
    vector.print %x : i32
  }
  return
}

// CHECK-LABEL: func @store_to_source
//   CHECK-NOT:   memref<2x
func.func @store_to_source(%source: memref<64xi32>) {
  %c4 = arith.constant 4 : index
  %fast = memref.alloc() : memref<8xi32, 1>
  %tag = memref.alloc() : memref<1xi32>
  %view = memref.cast %source : memref<64xi32> to memref<?xi32>
  affine.for %i = 0 to 4 {
    affine.dma_start %source[%i], %fast[0], %tag[0], %c4 : memref<64xi32>, memref<8xi32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %c4 : memref<1xi32>
    %x = affine.load %fast[0] : memref<8xi32, 1>
    affine.store %x, %view[%i + 1] : memref<?xi32>
  }
  return
}

// CHECK-LABEL: func @reads_earlier_transfer
//   CHECK-NOT:   memref<2x
func.func @reads_earlier_transfer(%source: memref<64xi32>) {
  %c4 = arith.constant 4 : index
  %fast = memref.alloc() : memref<8xi32, 1>
  %tag = memref.alloc() : memref<1xi32>
  affine.for %i = 0 to 4 {
    affine.dma_start %source[%i], %fast[%i], %tag[0], %c4 : memref<64xi32>, memref<8xi32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %c4 : memref<1xi32>
    %x = affine.load %fast[0] : memref<8xi32, 1>
  }
  return
}

// CHECK-LABEL: func @keeps_value_past_transfer
//   CHECK-NOT:   memref<2x
func.func @keeps_value_past_transfer(%source: memref<64xi32>) {
  %c4 = arith.constant 4 : index
  %fast = memref.alloc() : memref<8xi32, 1>
  %tag = memref.alloc() : memref<1xi32>
  affine.for %i = 0 to 4 {
    affine.dma_start %source[%i], %fast[0], %tag[0], %c4 : memref<64xi32>, memref<8xi32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %c4 : memref<1xi32>
    %x = affine.load %fast[7] : memref<8xi32, 1>
    affine.store %x, %fast[6] : memref<8xi32, 1>
  }
  return
}

// CHECK-LABEL: func @destination_is_argument
//   CHECK-NOT:   memref<2x
func.func @destination_is_argument(%source: memref<64xi32>, %fast: memref<8xi32, 1>) {
  %c4 = arith.constant 4 : index
  %tag = memref.alloc() : memref<1xi32>
  affine.for %i = 0 to 4 {
    affine.dma_start %source[%i], %fast[0], %tag[0], %c4 : memref<64xi32>, memref<8xi32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %c4 : memref<1xi32>
  }
  return
}

// CHECK-LABEL: func @destination_is_view
//   CHECK-NOT:   memref<2x
func.func @destination_is_view(%source: memref<64xi32>) {
  %c4 = arith.constant 4 : index
  %base = memref.alloc() : memref<4x2xi32, 1>
  %fast = memref.collapse_shape %base [[0, 1]] : memref<4x2xi32, 1> into memref<8xi32, 1>
  %tag = memref.alloc() : memref<1xi32>
  affine.for %i = 0 to 4 {
    affine.dma_start %source[%i], %fast[0], %tag[0], %c4 : memref<64xi32>, memref<8xi32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %c4 : memref<1xi32>
  }
  %x = affine.load %base[0, 0] : memref<4x2xi32, 1>
  return
}

// CHECK-LABEL: func @destination_is_only_view
//       CHECK:   affine.for %{{.+}} = 1 to 4
func.func @destination_is_only_view(%source: memref<64xi32>) {
  %c4 = arith.constant 4 : index
  %base = memref.alloc() : memref<4x2xi32, 1>
  %fast = memref.collapse_shape %base [[0, 1]] : memref<4x2xi32, 1> into memref<8xi32, 1>
  %tag = memref.alloc() : memref<1xi32>
  affine.for %i = 0 to 4 {
    affine.dma_start %source[%i], %fast[0], %tag[0], %c4 : memref<64xi32>, memref<8xi32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %c4 : memref<1xi32>
  }
  return
}

// CHECK-LABEL: func @destination_sized_in_loop
//   CHECK-NOT:   memref<2x
func.func @destination_sized_in_loop(%source: memref<64xi32>, %n: index) {
  %c4 = arith.constant 4 : index
  %tag = memref.alloc() : memref<1xi32>
  affine.for %i = 0 to 4 {
    %fast = memref.alloc(%n) : memref<?xi32, 1>
    affine.dma_start %source[%i], %fast[0], %tag[0], %c4 : memref<64xi32>, memref<?xi32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %c4 : memref<1xi32>
  }
  return
}

func.func private @acquire_tag() -> memref<1xi32>

// CHECK-LABEL: func @tag_from_call
//       CHECK:   call @acquire_tag
//       CHECK:   affine.for %{{.+}} = 1 to 4
func.func @tag_from_call(%source: memref<64xi32>) {
  %c4 = arith.constant 4 : index
  %fast = memref.alloc() : memref<8xi32, 1>
  %tag = call @acquire_tag() : () -> memref<1xi32>
  affine.for %i = 0 to 4 {
    affine.dma_start %source[%i], %fast[0], %tag[0], %c4 : memref<64xi32>, memref<8xi32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %c4 : memref<1xi32>
  }
  return
}
