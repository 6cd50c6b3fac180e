// RUN: mlir-opt %s -plan-buffer-arena -split-input-file | FileCheck %s --implicit-check-not=dealloc --implicit-check-not="memref.alloc("

// CHECK-LABEL: func @only_planned
// CHECK: %[[ARENA:.*]] = memref.alloc(
// CHECK: memref.dealloc %[[ARENA]]
func.func @only_planned(%cond: i1) {
  %r = scf.if %cond -> memref<4xf32> {
    %a = memref.alloc() : memref<4xf32>
    scf.yield %a : memref<4xf32>
  } else {
    %b = memref.alloc() : memref<4xf32>
    scf.yield %b : memref<4xf32>
  }
  %base, %offset, %size, %stride = memref.extract_strided_metadata %r : memref<4xf32> -> memref<f32>, index, index, index
  memref.dealloc %base : memref<f32>
  return
}

// CHECK-LABEL: func @planned_or_not
// CHECK: %[[ARENA:.*]] = memref.alloc(
// CHECK: %[[R:.*]] = scf.if
// CHECK: %[[P:.*]] = memref.extract_allocated_pointer_as_index %[[R]]
// CHECK: %[[Q:.*]] = memref.extract_allocated_pointer_as_index %[[ARENA]]
// CHECK: %[[OTHER:.*]] = arith.cmpi ne, %[[P]], %[[Q]]
// CHECK: scf.if %[[OTHER]]
// CHECK-NEXT: memref.dealloc %[[R]]
// CHECK: memref.dealloc %[[ARENA]]
func.func @planned_or_not(%given: memref<4xf32>, %cond: i1) {
  %r = scf.if %cond -> memref<4xf32> {
    %a = memref.alloc() : memref<4xf32>
    scf.yield %a : memref<4xf32>
  } else {
    scf.yield %given : memref<4xf32>
  }
  memref.dealloc %r : memref<4xf32>
  return
}

// CHECK-LABEL: func @ownership
// CHECK: %[[ARENA:.*]] = memref.alloc(
// CHECK: %[[EITHER:.*]] = arith.select
// CHECK: %[[OTHER:.*]] = arith.cmpi ne
// CHECK: %[[BOTH:.*]] = arith.andi %arg1, %[[OTHER]]
// CHECK: bufferization.dealloc (%[[EITHER]], %arg0 : {{.*}}) if (%[[BOTH]], %arg1)
// CHECK: memref.dealloc %[[ARENA]]
func.func @ownership(%given: memref<4xf32>, %cond: i1) {
  %a = memref.alloc() : memref<4xf32>
  %either = arith.select %cond, %a, %given : memref<4xf32>
  bufferization.dealloc (%a, %either, %given : memref<4xf32>, memref<4xf32>, memref<4xf32>) if (%cond, %cond, %cond)
  bufferization.dealloc (%a : memref<4xf32>) if (%cond)
  return
}

// CHECK-LABEL: func @ownership_is_observed
// CHECK: memref.alloc() : memref<4xf32>
// CHECK: bufferization.dealloc
func.func @ownership_is_observed(%given: memref<4xf32>, %cond: i1) -> i1 {
  %a = memref.alloc() : memref<4xf32>
  %owned = bufferization.dealloc (%a : memref<4xf32>) if (%cond) retain (%given : memref<4xf32>)
  return %owned : i1
}

// A comparison that only guards a `free` keeps no buffer live.
// CHECK-LABEL: func @comparison
// CHECK: %[[ARENA:.*]] = memref.alloc() {{.*}} memref<16xi8>
// CHECK: memref.dealloc %[[ARENA]]
func.func @comparison(%in: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  memref.copy %in, %a : memref<4xf32> to memref<4xf32>
  memref.copy %in, %b : memref<4xf32> to memref<4xf32>
  %p = memref.extract_aligned_pointer_as_index %a : memref<4xf32> -> index
  %q = memref.extract_aligned_pointer_as_index %b : memref<4xf32> -> index
  %differ = arith.cmpi ne, %p, %q : index
  scf.if %differ {
    memref.dealloc %a : memref<4xf32>
  }
  return
}

// -----

// CHECK-LABEL: func @not_freed_yet
// CHECK: %[[ARENA:.*]] = memref.alloc() {alignment = 16 : i64, bufferization.manual_deallocation}
// CHECK: memref.dealloc %[[ARENA]] {bufferization.manual_deallocation}
func.func @not_freed_yet() {
  %a = memref.alloc() : memref<4xf32>
  return
}
