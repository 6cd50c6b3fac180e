// RUN: mlir-opt %s -pass-pipeline="builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))" | FileCheck %s

// CHECK-LABEL: @upper_left
// CHECK-NEXT: step 2
func.func @upper_left(%m: memref<9x9xi32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 1 to 8 {
      %x = affine.load %m[%i, %j - 1] : memref<9x9xi32>
      affine.store %x, %m[%i + 1, %j] : memref<9x9xi32>
    }
  }
  return
}

// CHECK-LABEL: @upper_right
// CHECK-NOT: step
func.func @upper_right(%m: memref<9x9xi32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 1 to 8 {
      %x = affine.load %m[%i, %j + 1] : memref<9x9xi32>
      affine.store %x, %m[%i + 1, %j] : memref<9x9xi32>
    }
  }
  return
}

// CHECK-LABEL: @as_far_as_the_factor
// CHECK-NEXT: step 2
func.func @as_far_as_the_factor(%m: memref<9x9xi32>) {
  affine.for %i = 0 to 6 {
    affine.for %j = 1 to 8 {
      %x = affine.load %m[%i, %j + 1] : memref<9x9xi32>
      affine.store %x, %m[%i + 2, %j] : memref<9x9xi32>
    }
  }
  return
}

func.func private @effect(index)

// CHECK-LABEL: @call_in_the_inner_loop
// CHECK-NOT: step
func.func @call_in_the_inner_loop() {
  affine.for %i = 0 to 8 {
    affine.for %j = 1 to 8 {
      func.call @effect(%j) : (index) -> ()
    }
  }
  return
}

// CHECK-LABEL: @call_after_the_inner_loop
// CHECK-NEXT: step 2
func.func @call_after_the_inner_loop() {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
    }
    func.call @effect(%i) : (index) -> ()
  }
  return
}
