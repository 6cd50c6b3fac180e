// RUN: mlir-opt %s -buffer-results-to-out-params=hoist-static-allocs | FileCheck %s

// CHECK-LABEL: @argument
// CHECK-SAME: (%[[IN:.*]]: memref<4xf32>, %[[OUT:.*]]: memref<4xf32>)
// CHECK-NEXT: memref.copy %[[IN]], %[[OUT]]
func.func private @argument(%m: memref<4xf32>) -> memref<4xf32> {
  return %m : memref<4xf32>
}

// CHECK-LABEL: @returned_twice
// CHECK-NEXT: %[[M:.*]] = memref.alloc()
// CHECK-NEXT: memref.copy %[[M]], %arg0
// CHECK-NEXT: memref.copy %[[M]], %arg1
func.func private @returned_twice() -> (memref<f32>, memref<f32>) {
  %m = memref.alloc() : memref<f32>
  return %m, %m : memref<f32>, memref<f32>
}

// CHECK-LABEL: @one_of_two
// CHECK-NEXT: %[[A:.*]] = memref.alloc()
// CHECK-NEXT: %[[B:.*]] = memref.alloc()
// CHECK: memref.copy %[[A]], %arg3
// CHECK: memref.copy %[[B]], %arg3
func.func private @one_of_two(%first: i1, %x: f32, %y: f32) -> memref<f32> {
  %a = memref.alloc() : memref<f32>
  %b = memref.alloc() : memref<f32>
  memref.store %x, %a[] : memref<f32>
  memref.store %y, %b[] : memref<f32>
  cf.cond_br %first, ^a, ^b
^a:
  return %a : memref<f32>
^b:
  return %b : memref<f32>
}

// CHECK-LABEL: @one_for_each_return
// CHECK-NOT: memref.{{alloc|copy}}
func.func private @one_for_each_return(%first: i1) -> memref<f32> {
  cf.cond_br %first, ^a, ^b
^a:
  %a = memref.alloc() : memref<f32>
  return %a : memref<f32>
^b:
  %b = memref.alloc() : memref<f32>
  return %b : memref<f32>
}

// CHECK-LABEL: @clone
// CHECK-NEXT: %[[M:.*]] = bufferization.clone %arg0
// CHECK-NEXT: memref.copy %[[M]], %arg1
func.func private @clone(%m: memref<4xf32>) -> memref<4xf32> {
  %clone = bufferization.clone %m : memref<4xf32> to memref<4xf32>
  return %clone : memref<4xf32>
}

// CHECK-LABEL: @realloc
// CHECK-NEXT: %[[M:.*]] = memref.realloc %arg0
// CHECK-NEXT: memref.copy %[[M]], %arg1
func.func private @realloc(%m: memref<4xf32>) -> memref<8xf32> {
  %grown = memref.realloc %m : memref<4xf32> to memref<8xf32>
  return %grown : memref<8xf32>
}

// CHECK-LABEL: func private @stored(
//       CHECK:   memref.alloc()
//       CHECK:   memref.copy
func.func private @stored(%slot: memref<memref<f32>>) -> memref<f32> {
  %m = memref.alloc() : memref<f32>
  memref.store %m, %slot[] : memref<memref<f32>>
  return %m : memref<f32>
}
