// RUN: mlir-opt %s -mem2reg | FileCheck %s

// CHECK-LABEL: @only_loads
// CHECK-SAME: (%[[X:.*]]: f32,
// CHECK-NEXT: scf.for %{{[^ ]*}} = %{{[^ ]*}} to %{{[^ ]*}} step %{{[^ ]*}} {
// CHECK-NEXT: vector.print %[[X]]
func.func @only_loads(%x: f32, %n: index) {
  %slot = memref.alloca() : memref<f32>
  memref.store %x, %slot[] : memref<f32>
  scf.for %i = %n to %n step %n {
    %y = memref.load %slot[] : memref<f32>
    vector.print %y : f32
  }
  return
}

// CHECK-LABEL: @if_without_else
// CHECK-SAME: (%[[X:.*]]: f32, %[[Y:.*]]: f32,
// CHECK-NEXT: %[[R:.*]] = scf.if
// CHECK-NEXT: scf.yield %[[Y]]
// CHECK-NEXT: else
// CHECK-NEXT: scf.yield %[[X]]
// CHECK-NEXT: } {kept}
// CHECK-NEXT: return %[[R]]
func.func @if_without_else(%x: f32, %y: f32, %c: i1) -> f32 {
  %slot = memref.alloca() : memref<f32>
  memref.store %x, %slot[] : memref<f32>
  scf.if %c {
    memref.store %y, %slot[] : memref<f32>
  } {kept}
  %r = memref.load %slot[] : memref<f32>
  return %r : f32
}

// CHECK-LABEL: @parallel_loop
// CHECK-NEXT: memref.alloca
func.func @parallel_loop(%x: f32, %n: index) -> f32 {
  %slot = memref.alloca() : memref<f32>
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    memref.store %x, %slot[] : memref<f32>
  }
  %r = memref.load %slot[] : memref<f32>
  return %r : f32
}
