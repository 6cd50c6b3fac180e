// RUN: mlir-opt %s -flatten-memref | FileCheck %s

// CHECK-LABEL: func @dynamic_size
//       CHECK:   %[[SIZE:.+]] = arith.muli %arg0, %c4
//       CHECK:   %[[FLAT:.+]] = memref.alloc(%[[SIZE]]) {alignment = 64 : i64} : memref<?xf32, strided<[1]>, 1>
//       CHECK:   memref.reinterpret_cast %[[FLAT]] to offset: [0], sizes: [%arg0, 4], strides: [4, 1]
func.func @dynamic_size(%n: index) -> memref<?x4xf32, 1> {
  %0 = memref.alloc(%n) {alignment = 64} : memref<?x4xf32, 1>
  return %0 : memref<?x4xf32, 1>
}

// CHECK-LABEL: func @dynamic_stride
//       CHECK:   %[[SIZE:.+]] = arith.muli %arg0, %arg1
//       CHECK:   %[[FLAT:.+]] = memref.alloca(%[[SIZE]])
//       CHECK:   memref.reinterpret_cast %[[FLAT]] to offset: [0], sizes: [%arg0, %arg1], strides: [%arg1, 1]
func.func @dynamic_stride(%m: index, %n: index) -> memref<?x?xf32> {
  %0 = memref.alloca(%m, %n) : memref<?x?xf32>
  return %0 : memref<?x?xf32>
}

// CHECK-LABEL: func @padded_rows
//  CHECK-NEXT:   memref.alloc() : memref<16xf32, strided<[1]>>
func.func @padded_rows() -> memref<2x4xf32, strided<[8, 1]>> {
  %0 = memref.alloc() : memref<2x4xf32, strided<[8, 1]>>
  return %0 : memref<2x4xf32, strided<[8, 1]>>
}

// CHECK-LABEL: func @overlapping_rows
//  CHECK-NEXT:   memref.alloc() : memref<5xf32, strided<[1]>>
func.func @overlapping_rows() -> memref<2x4xf32, strided<[1, 1]>> {
  %0 = memref.alloc() : memref<2x4xf32, strided<[1, 1]>>
  return %0 : memref<2x4xf32, strided<[1, 1]>>
}

// CHECK-LABEL: func @offset
//  CHECK-NEXT:   memref.alloc() : memref<2x4xf32
func.func @offset() -> memref<2x4xf32, strided<[4, 1], offset: 3>> {
  %0 = memref.alloc() : memref<2x4xf32, strided<[4, 1], offset: 3>>
  return %0 : memref<2x4xf32, strided<[4, 1], offset: 3>>
}

// CHECK-LABEL: func @symbolic_stride
//  CHECK-NEXT:   memref.alloc()[%arg0] : memref<2x4xf32
func.func @symbolic_stride(%stride: index) -> memref<2x4xf32, strided<[?, 1]>> {
  %0 = memref.alloc()[%stride] : memref<2x4xf32, strided<[?, 1]>>
  return %0 : memref<2x4xf32, strided<[?, 1]>>
}

// CHECK-LABEL: func @no_bit_width
//       CHECK:   memref.alloc() : memref<8xindex, strided<[1]>>
//       CHECK:   memref.load %{{.+}}[%arg0, %arg0] : memref<2x4xindex>
func.func @no_bit_width(%i: index) -> index {
  %0 = memref.alloc() : memref<2x4xindex>
  %1 = memref.load %0[%i, %i] : memref<2x4xindex>
  return %1 : index
}

// CHECK-LABEL: func @zero_bits
//  CHECK-NEXT:   memref.load %arg0[%arg1, %arg1]
func.func @zero_bits(%m: memref<4x8xi0>, %i: index) -> i0 {
  %0 = memref.load %m[%i, %i] : memref<4x8xi0>
  return %0 : i0
}
