// RUN: mlir-opt %s -plan-buffer-arena -split-input-file | FileCheck %s --implicit-check-not=memref.alloc

// CHECK: func private @layer(%[[IN:.*]]: memref<?x4xf32>, %[[X:.*]]: f32, %[[OUT:.*]]: memref<?x4xf32> {llvm.align = 64 : i64, llvm.noalias}) -> f32
// CHECK: memref.copy %[[IN]], %[[OUT]]
// CHECK-NEXT: return %[[X]] : f32
func.func private @layer(%in: memref<?x4xf32>, %x: f32) -> (memref<?xf32>, f32) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %in, %c0 : memref<?x4xf32>
  %a = memref.alloc(%n) {alignment = 64} : memref<?x4xf32>
  memref.copy %in, %a : memref<?x4xf32> to memref<?x4xf32>
  %flat = memref.collapse_shape %a [[0, 1]] : memref<?x4xf32> into memref<?xf32>
  return %flat, %x : memref<?xf32>, f32
}

// CHECK: func private @passes_it_on({{.*}}: memref<?x4xf32> {llvm.align = 64 : i64, llvm.noalias}) {
// CHECK: call @layer({{.*}}) {arg_attrs = [{}, {llvm.noundef}, {}], res_attrs = [{llvm.noundef}]}
func.func private @passes_it_on(%in: memref<?x4xf32>, %x: f32) -> memref<?xf32> {
  %r:2 = call @layer(%in, %x) {arg_attrs = [{}, {llvm.noundef}], res_attrs = [{}, {llvm.noundef}]}
      : (memref<?x4xf32>, f32) -> (memref<?xf32>, f32)
  return %r#0 : memref<?xf32>
}

// CHECK-LABEL: func @net
// CHECK: %[[ARENA:.*]] = memref.alloc
// CHECK: %[[VIEW:.*]] = memref.view %[[ARENA]]
// CHECK: %[[FLAT:.*]] = memref.collapse_shape %[[VIEW]]
// CHECK: call @passes_it_on(%{{.*}}, %{{.*}}, %[[VIEW]])
// CHECK-NEXT: memref.copy %[[FLAT]]
// CHECK-NEXT: memref.dealloc %[[ARENA]]
func.func @net(%in: memref<?x4xf32>, %x: f32, %out: memref<?xf32>) {
  %a = call @passes_it_on(%in, %x) : (memref<?x4xf32>, f32) -> memref<?xf32>
  memref.copy %a, %out : memref<?xf32> to memref<?xf32>
  memref.dealloc %a : memref<?xf32>
  return
}

// -----

// CHECK: func private @twice(%{{.*}}: index, %{{.*}}: memref<?xf32> {llvm.noalias}) {
func.func private @twice(%n: index) -> (memref<?xf32>, memref<?xf32>) {
  %size = affine.apply affine_map<()[n] -> (n * 2)>()[%n]
  %a = memref.alloc(%size) : memref<?xf32>
  return %a, %a : memref<?xf32>, memref<?xf32>
}

// CHECK-LABEL: func @no_affine_symbol
// CHECK: affine.for %[[I:.*]] = 0
// CHECK: %[[SIZE:.*]] = arith.muli %[[I]]
// CHECK: %[[A:.*]] = memref.alloc(%[[SIZE]])
// CHECK: memref.copy %[[A]], %[[A]]
func.func @no_affine_symbol() {
  affine.for %i = 0 to 4 {
    %r:2 = func.call @twice(%i) : (index) -> (memref<?xf32>, memref<?xf32>)
    memref.copy %r#0, %r#1 : memref<?xf32> to memref<?xf32>
  }
  return
}

// -----

// CHECK: func private @loaded_size(%{{.*}}: memref<index>) -> memref<?xf32>
// CHECK: memref.alloc
func.func private @loaded_size(%size: memref<index>) -> memref<?xf32> {
  %n = memref.load %size[] : memref<index>
  %a = memref.alloc(%n) : memref<?xf32>
  return %a : memref<?xf32>
}

// CHECK: func @public() -> memref<4xf32>
// CHECK: memref.alloc
func.func @public() -> memref<4xf32> {
  %a = memref.alloc() : memref<4xf32>
  return %a : memref<4xf32>
}

// CHECK: func private @two_returns(%{{.*}}: i1, %{{.*}}: memref<4xf32>) -> memref<4xf32>
// CHECK: memref.alloc
func.func private @two_returns(%cond: i1, %other: memref<4xf32>) -> memref<4xf32> {
  %a = memref.alloc() : memref<4xf32>
  cf.cond_br %cond, ^new, ^old
^new:
  return %a : memref<4xf32>
^old:
  return %other : memref<4xf32>
}

func.func @calls(%size: memref<index>, %cond: i1) {
  %a = call @loaded_size(%size) : (memref<index>) -> memref<?xf32>
  %b = call @public() : () -> memref<4xf32>
  %c = call @two_returns(%cond, %b) : (i1, memref<4xf32>) -> memref<4xf32>
  return
}
