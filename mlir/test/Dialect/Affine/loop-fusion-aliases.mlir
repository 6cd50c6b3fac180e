// RUN: mlir-opt %s -affine-loop-fusion -split-input-file | FileCheck %s

!half = memref<8xf32, strided<[1], offset: 8>>

// CHECK-LABEL: func @disjoint_views
// CHECK:         affine.for
// CHECK-NOT:     affine.for
func.func @disjoint_views(%pool: memref<16xf32>) {
  %in = memref.subview %pool[0] [8] [1] : memref<16xf32> to memref<8xf32, strided<[1]>>
  %out = memref.subview %pool[8] [8] [1] : memref<16xf32> to !half
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : memref<8xf32, strided<[1]>>
    affine.store %x, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : memref<8xf32>
    affine.store %x, %out[%i] : !half
  }
  return
}

// -----

!shifted = memref<8xf32, strided<[1], offset: 4>>

// CHECK-LABEL: func @overlapping_views
// CHECK-COUNT-2: affine.for
func.func @overlapping_views(%pool: memref<16xf32>) {
  %in = memref.subview %pool[0] [8] [1] : memref<16xf32> to memref<8xf32, strided<[1]>>
  %out = memref.subview %pool[4] [8] [1] : memref<16xf32> to !shifted
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : memref<8xf32, strided<[1]>>
    affine.store %x, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : memref<8xf32>
    affine.store %x, %out[%i] : !shifted
  }
  return
}

// -----

func.func private @overwrite(memref<8xf32>)

// The producer cannot move below the call, so the consumer moves above it.

// CHECK-LABEL: func @call_writes_input
// CHECK:         affine.for
// CHECK-NOT:     affine.for
// CHECK:         call @overwrite
// CHECK-NOT:     affine.for
func.func @call_writes_input(%in: memref<8xf32>) -> f32 {
  %t = memref.alloc() : memref<8xf32>
  %out = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : memref<8xf32>
    affine.store %x, %t[%i] : memref<8xf32>
  }
  call @overwrite(%in) : (memref<8xf32>) -> ()
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : memref<8xf32>
    affine.store %x, %out[%i] : memref<8xf32>
  }
  %r = affine.load %out[3] : memref<8xf32>
  return %r : f32
}

// -----

// The consumer cannot move above the view that it uses either.

func.func private @overwrite(memref<8xf32>)

// CHECK-LABEL: func @no_insertion_point
// CHECK:         affine.for
// CHECK:         call @overwrite
// CHECK:         affine.for
func.func @no_insertion_point(%in: memref<8xf32>, %any: memref<?xf32>) {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : memref<8xf32>
    affine.store %x, %t[%i] : memref<8xf32>
  }
  call @overwrite(%in) : (memref<8xf32>) -> ()
  %out = memref.cast %any : memref<?xf32> to memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : memref<8xf32>
    affine.store %x, %out[%i] : memref<8xf32>
  }
  return
}
