// RUN: mlir-opt %s -affine-scalrep -cse | FileCheck %s

// CHECK-LABEL: @realloc_reads_its_source
// CHECK: affine.store
// CHECK: memref.realloc
func.func @realloc_reads_its_source(%x: i32) -> (i32, memref<8xi32>) {
  %old = memref.alloc() : memref<4xi32>
  affine.store %x, %old[0] : memref<4xi32>
  %y = affine.load %old[0] : memref<4xi32>
  %new = memref.realloc %old : memref<4xi32> to memref<8xi32>
  return %y, %new : i32, memref<8xi32>
}

// CHECK-LABEL: @tile_load_reads_memory
// CHECK-COUNT-2: amx.tile_load
func.func @tile_load_reads_memory(%m: memref<?x?xi8>, %i: index, %x: i8)
    -> (vector<16x64xi8>, vector<16x64xi8>) {
  %0 = amx.tile_load %m[%i, %i] : memref<?x?xi8> into vector<16x64xi8>
  memref.store %x, %m[%i, %i] : memref<?x?xi8>
  %1 = amx.tile_load %m[%i, %i] : memref<?x?xi8> into vector<16x64xi8>
  return %0, %1 : vector<16x64xi8>, vector<16x64xi8>
}
