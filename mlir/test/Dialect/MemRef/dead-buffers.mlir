// RUN: mlir-opt %s -transform-interpreter | FileCheck %s

func.func private @read(memref<f32>)

// CHECK-LABEL: @escapes
// CHECK-COUNT-3: memref.alloc
// CHECK-NOT: memref.alloc
func.func @escapes(%slot: memref<memref<f32>>, %x: f32) -> memref<f32> {
  %passed = memref.alloc() : memref<f32>
  call @read(%passed) : (memref<f32>) -> ()
  %stored = memref.alloc() : memref<f32>
  memref.store %stored, %slot[] : memref<memref<f32>>
  %returned = memref.alloc() : memref<f32>
  %dead = memref.alloc() : memref<f32>
  memref.store %x, %dead[] : memref<f32>
  return %returned : memref<f32>
}

// CHECK-LABEL: @shape_of_a_reshape
// CHECK: memref.alloc
// CHECK: memref.store
// CHECK: memref.reshape
// CHECK: memref.store
func.func @shape_of_a_reshape(%m: memref<?xf32>, %i: index, %n: index, %x: f32) {
  %shape = memref.alloc() : memref<1xindex>
  memref.store %n, %shape[%i] : memref<1xindex>
  %view = memref.reshape %m(%shape) : (memref<?xf32>, memref<1xindex>) -> memref<?xf32>
  memref.store %x, %view[%i] : memref<?xf32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.memref.erase_dead_alloc_and_stores %0 : (!transform.any_op) -> ()
    transform.yield
  }
}
