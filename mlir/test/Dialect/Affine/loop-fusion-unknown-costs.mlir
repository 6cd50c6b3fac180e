// RUN: mlir-opt %s -affine-loop-fusion -split-input-file -verify-diagnostics | FileCheck %s

// What the analyses behind fusion cannot describe is neither a crash nor a
// diagnostic.

// CHECK-LABEL: func @in_parallel_loop
// CHECK-COUNT-2: affine.for
func.func @in_parallel_loop(%m: memref<4x8xf32>, %x: f32) {
  affine.parallel (%p) = (0) to (4) {
    affine.for %i = 0 to 8 {
      affine.store %x, %m[%p, %i] : memref<4x8xf32>
    }
    affine.for %i = 0 to 8 {
      %y = affine.load %m[%p, %i] : memref<4x8xf32>
    }
  }
  return
}

// -----

// CHECK-LABEL: func @around_parallel_loop
// CHECK:         affine.for
// CHECK-NOT:     affine.for
func.func @around_parallel_loop(%m: memref<4x8xf32>, %x: f32) {
  affine.for %i = 0 to 4 {
    affine.parallel (%p) = (0) to (8) {
      affine.store %x, %m[%i, %p] : memref<4x8xf32>
    }
  }
  affine.for %i = 0 to 4 {
    %y = affine.load %m[%i, 2] : memref<4x8xf32>
  }
  return
}

// -----

// CHECK-LABEL: func @symbolic_bound
func.func @symbolic_bound(%m: memref<8x8xf32>, %n: index) {
  %t = memref.alloc() : memref<8x8xf32>
  affine.for %i = 0 to 4 {
    affine.for %j = %n to 5 {
      %x = affine.load %m[%i, %j] : memref<8x8xf32>
      affine.store %x, %t[%i mod 2, %j] : memref<8x8xf32>
    }
  }
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 4 {
      %x = affine.load %m[%i, %j] : memref<8x8xf32>
    }
  }
  return
}

// -----

// CHECK-LABEL: func @semi_affine_input
func.func @semi_affine_input(%in: memref<64xf32>, %n: index) {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i * symbol(%n)] : memref<64xf32>
    affine.store %x, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : memref<8xf32>
  }
  return
}

// -----

// CHECK-LABEL: func @regions_without_union
func.func @regions_without_union(%in: memref<?xf32>, %n: index) {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : memref<?xf32>
    %y = affine.load %in[%i + symbol(%n)] : memref<?xf32>
    affine.store %x, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : memref<8xf32>
  }
  return
}
