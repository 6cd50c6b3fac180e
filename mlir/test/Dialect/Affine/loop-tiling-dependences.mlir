// RUN: mlir-opt %s -affine-loop-tile=tile-size=4 | FileCheck %s

// CHECK-LABEL: @upper_left
// CHECK: step 4
// CHECK-NEXT: step 4
func.func @upper_left(%m: memref<9x9xi32>) {
  affine.for %i = 1 to 8 {
    affine.for %j = 1 to 8 {
      %x = affine.load %m[%i - 1, %j - 1] : memref<9x9xi32>
      affine.store %x, %m[%i, %j] : memref<9x9xi32>
    }
  }
  return
}

// CHECK-LABEL: @upper_right
// CHECK-NOT: step
func.func @upper_right(%m: memref<9x9xi32>) {
  affine.for %i = 1 to 8 {
    affine.for %j = 1 to 8 {
      %x = affine.load %m[%i - 1, %j + 1] : memref<9x9xi32>
      affine.store %x, %m[%i, %j] : memref<9x9xi32>
    }
  }
  return
}

// CHECK-LABEL: @further_than_a_tile
// CHECK: step 4
// CHECK-NEXT: step 4
func.func @further_than_a_tile(%m: memref<9x9xi32>) {
  affine.for %i = 4 to 9 {
    affine.for %j = 1 to 8 {
      %x = affine.load %m[%i - 4, %j + 1] : memref<9x9xi32>
      affine.store %x, %m[%i, %j] : memref<9x9xi32>
    }
  }
  return
}

// CHECK-LABEL: @within_one_tile
// CHECK: step 4
// CHECK-NEXT: step 4
func.func @within_one_tile(%m: memref<9x9xi32>) {
  affine.for %i = 1 to 8 {
    affine.for %j = 1 to 5 {
      %x = affine.load %m[%i - 1, %j + 1] : memref<9x9xi32>
      affine.store %x, %m[%i, %j] : memref<9x9xi32>
    }
  }
  return
}

// CHECK-LABEL: @integer_sum
// CHECK: step 4
// CHECK-NEXT: step 4
func.func @integer_sum(%m: memref<9x9xi32>, %v: i32) {
  affine.for %i = 1 to 8 {
    affine.for %j = 1 to 8 {
      %x = affine.load %m[0, 0] : memref<9x9xi32>
      %y = arith.addi %x, %v : i32
      affine.store %y, %m[0, 0] : memref<9x9xi32>
    }
  }
  return
}

// CHECK-LABEL: @sum_must_not_wrap
// CHECK-NOT: step
func.func @sum_must_not_wrap(%m: memref<9x9xi32>, %v: i32) {
  affine.for %i = 1 to 8 {
    affine.for %j = 1 to 8 {
      %x = affine.load %m[0, 0] : memref<9x9xi32>
      %y = arith.addi %x, %v overflow<nsw> : i32
      affine.store %y, %m[0, 0] : memref<9x9xi32>
    }
  }
  return
}

// CHECK-LABEL: @float_sum
// CHECK-NOT: step
func.func @float_sum(%m: memref<9x9xf32>, %v: f32) {
  affine.for %i = 1 to 8 {
    affine.for %j = 1 to 8 {
      %x = affine.load %m[0, 0] : memref<9x9xf32>
      %y = arith.addf %x, %v : f32
      affine.store %y, %m[0, 0] : memref<9x9xf32>
    }
  }
  return
}

// CHECK-LABEL: @reassociated_sum
// CHECK: step 4
// CHECK-NEXT: step 4
func.func @reassociated_sum(%m: memref<9x9xf32>, %v: f32) {
  affine.for %i = 1 to 8 {
    affine.for %j = 1 to 8 {
      %x = affine.load %m[0, 0] : memref<9x9xf32>
      %y = arith.addf %x, %v fastmath<reassoc> : f32
      affine.store %y, %m[0, 0] : memref<9x9xf32>
    }
  }
  return
}

// Of the two loops of a sum, only the inner one is tiled.

// CHECK-LABEL: @convolution
// CHECK: 0 to 8 step 4 {
// CHECK-NEXT: 0 to 8 step 4 {
// CHECK-NEXT: 0 to 6 {
// CHECK-NEXT: 0 to 6 step 4 {
func.func @convolution(%m: memref<9x9xf32>, %v: f32) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      affine.for %k = 0 to 6 {
        affine.for %l = 0 to 6 {
          %x = affine.load %m[%i, %j] : memref<9x9xf32>
          %y = arith.addf %x, %v : f32
          affine.store %y, %m[%i, %j] : memref<9x9xf32>
        }
      }
    }
  }
  return
}

// CHECK-LABEL: @local_buffer
// CHECK: step 4
// CHECK-NEXT: step 4
func.func @local_buffer() {
  affine.for %i = 1 to 8 {
    affine.for %j = 1 to 8 {
      %local = memref.alloca() : memref<index>
      affine.store %j, %local[] : memref<index>
    }
  }
  return
}
