// RUN: mlir-opt %s -plan-buffer-arena -split-input-file | FileCheck %s --implicit-check-not=memref.alloc

// Each buffer has 64 bytes, so the size of the arena says how many are live.

// CHECK-LABEL: func @chain
// CHECK: %[[ARENA:.*]] = memref.alloc() {alignment = 16 : i64} : memref<128xi8>
// CHECK: %[[A:.*]] = arith.constant [[#FIRST:]] : index
// CHECK: memref.view %[[ARENA]][%[[A]]]
// CHECK: %[[B:.*]] = arith.constant [[#64 - FIRST]] : index
// CHECK: memref.view %[[ARENA]][%[[B]]]
// CHECK: memref.view %[[ARENA]][%[[A]]]
// CHECK-NOT: memref.dealloc
// CHECK: memref.dealloc %[[ARENA]]
// CHECK-NEXT: return
func.func @chain(%io: memref<16xf32>) {
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  %c = memref.alloc() : memref<16xf32>
  memref.copy %io, %a : memref<16xf32> to memref<16xf32>
  memref.copy %a, %b : memref<16xf32> to memref<16xf32>
  memref.copy %b, %c : memref<16xf32> to memref<16xf32>
  memref.copy %c, %io : memref<16xf32> to memref<16xf32>
  memref.dealloc %a : memref<16xf32>
  memref.dealloc %b : memref<16xf32>
  memref.dealloc %c : memref<16xf32>
  return
}

// -----

// CHECK-LABEL: func @views_and_sizes_are_no_accesses
// CHECK: memref.alloc() {{.*}} memref<64xi8>
func.func @views_and_sizes_are_no_accesses(%io: memref<4x4xf32>, %i: index) -> index {
  %a = memref.alloc() : memref<4x4xf32>
  %b = memref.alloc() : memref<16xf32>
  %view = memref.expand_shape %b [[0, 1]] output_shape [4, 4] : memref<16xf32> into memref<4x4xf32>
  memref.copy %io, %a : memref<4x4xf32> to memref<4x4xf32>
  memref.copy %io, %view : memref<4x4xf32> to memref<4x4xf32>
  %size = memref.dim %a, %i : memref<4x4xf32>
  return %size : index
}

// CHECK-LABEL: func @never_accessed
// CHECK: memref.alloc() {{.*}} memref<64xi8>
func.func @never_accessed(%io: memref<16xf32>) {
  %a = memref.alloc() : memref<16xf32>
  memref.copy %io, %a : memref<16xf32> to memref<16xf32>
  %unused = memref.alloc() : memref<16xf32>
  memref.copy %a, %io : memref<16xf32> to memref<16xf32>
  return
}

// CHECK-LABEL: func @select
// CHECK: memref.alloc() {{.*}} memref<192xi8>
func.func @select(%io: memref<16xf32>, %cond: i1) {
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  %c = memref.alloc() : memref<16xf32>
  memref.copy %io, %a : memref<16xf32> to memref<16xf32>
  memref.copy %io, %b : memref<16xf32> to memref<16xf32>
  %either = arith.select %cond, %a, %b : memref<16xf32>
  memref.copy %io, %c : memref<16xf32> to memref<16xf32>
  memref.copy %either, %io : memref<16xf32> to memref<16xf32>
  return
}

// CHECK-LABEL: func @branches_share
// CHECK: memref.alloc() {{.*}} memref<64xi8>
func.func @branches_share(%io: memref<16xf32>, %cond: i1) {
  scf.if %cond {
    %a = memref.alloc() : memref<16xf32>
    memref.copy %io, %a : memref<16xf32> to memref<16xf32>
  } else {
    %b = memref.alloc() : memref<16xf32>
    memref.copy %io, %b : memref<16xf32> to memref<16xf32>
  }
  return
}

// CHECK-LABEL: func @live_across_iterations
// CHECK: memref.alloc() {{.*}} memref<128xi8>
func.func @live_across_iterations(%io: memref<16xf32>, %n: index) {
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  affine.for %i = 0 to %n {
    memref.copy %a, %io : memref<16xf32> to memref<16xf32>
    memref.copy %io, %b : memref<16xf32> to memref<16xf32>
  }
  return
}

// CHECK-LABEL: func @dead_after_each_iteration
// CHECK: memref.alloc() {{.*}} memref<64xi8>
// CHECK: affine.for
func.func @dead_after_each_iteration(%io: memref<16xf32>, %n: index) {
  affine.for %i = 0 to %n {
    %a = memref.alloc() : memref<16xf32>
    %b = memref.alloc() : memref<16xf32>
    memref.copy %io, %a : memref<16xf32> to memref<16xf32>
    memref.copy %io, %b : memref<16xf32> to memref<16xf32>
  }
  return
}

// CHECK-LABEL: func @double_buffering
// CHECK: memref.alloc() {{.*}} memref<192xi8>
func.func @double_buffering(%io: memref<16xf32>, %n: index) {
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  %c = memref.alloc() : memref<16xf32>
  %r:2 = affine.for %i = 0 to %n iter_args(%x = %a, %y = %b) -> (memref<16xf32>, memref<16xf32>) {
    memref.copy %x, %y : memref<16xf32> to memref<16xf32>
    affine.yield %y, %x : memref<16xf32>, memref<16xf32>
  }
  memref.copy %r#0, %c : memref<16xf32> to memref<16xf32>
  return
}

// CHECK-LABEL: func @parallel_loop_uses
// CHECK: memref.alloc() {{.*}} memref<128xi8>
func.func @parallel_loop_uses(%x: f32) {
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  scf.forall (%i) in (16) {
    memref.store %x, %a[%i] : memref<16xf32>
    memref.store %x, %b[%i] : memref<16xf32>
  }
  return
}

// CHECK-LABEL: func @team_of_threads_uses
// CHECK: memref.alloc() {{.*}} memref<128xi8>
func.func @team_of_threads_uses(%io: memref<16xf32>) {
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  omp.parallel {
    omp.task {
      memref.copy %io, %a : memref<16xf32> to memref<16xf32>
      omp.terminator
    }
    memref.copy %io, %b : memref<16xf32> to memref<16xf32>
    omp.terminator
  }
  return
}

// %a is live in all of the loop, %b and %c take turns, and %d comes after it.
// CHECK-LABEL: func @loop_of_branches
// CHECK: %[[ARENA:.*]] = memref.alloc() {{.*}} memref<128xi8>
// CHECK: memref.dealloc %[[ARENA]]
// CHECK-NEXT: return
func.func @loop_of_branches(%io: memref<16xf32>, %cond: i1) {
  %a = memref.alloc() : memref<16xf32>
  cf.br ^header
^header:
  memref.copy %a, %io : memref<16xf32> to memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  memref.copy %io, %b : memref<16xf32> to memref<16xf32>
  cf.cond_br %cond, ^body, ^exit
^body:
  %c = memref.alloc() : memref<16xf32>
  memref.copy %io, %c : memref<16xf32> to memref<16xf32>
  cf.br ^header
^exit:
  %d = memref.alloc() : memref<16xf32>
  memref.copy %io, %d : memref<16xf32> to memref<16xf32>
  return
}

// CHECK-LABEL: func @irreducible
// CHECK: memref.alloc() {{.*}} memref<128xi8>
func.func @irreducible(%io: memref<16xf32>, %cond: i1) {
  %a = memref.alloc() : memref<16xf32>
  cf.cond_br %cond, ^left, ^right
^exit:
  return
^left:
  memref.copy %a, %io : memref<16xf32> to memref<16xf32>
  cf.cond_br %cond, ^right, ^exit
^right:
  %b = memref.alloc() : memref<16xf32>
  memref.copy %io, %b : memref<16xf32> to memref<16xf32>
  cf.br ^left
}

// CHECK-LABEL: func @pointer
// CHECK: memref.alloc() {{.*}} memref<128xi8>
func.func @pointer(%io: memref<16xf32>) -> f32 {
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  memref.copy %io, %a : memref<16xf32> to memref<16xf32>
  %p = ptr.from_memref %a : memref<16xf32> -> ptr
  memref.copy %io, %b : memref<16xf32> to memref<16xf32>
  %x = ptr.load %p : ptr -> f32
  return %x : f32
}

// CHECK-LABEL: func @compared_addresses
// CHECK: memref.alloc() {{.*}} memref<128xi8>
func.func @compared_addresses() -> i1 {
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  %p = memref.extract_aligned_pointer_as_index %a : memref<16xf32> -> index
  %q = memref.extract_aligned_pointer_as_index %b : memref<16xf32> -> index
  %same = arith.cmpi eq, %p, %q : index
  return %same : i1
}

// -----

func.func private @identity(%m: memref<16xf32>) -> memref<16xf32> {
  return %m : memref<16xf32>
}

// CHECK-LABEL: func @through_a_call
// CHECK: memref.alloc() {{.*}} memref<128xi8>
func.func @through_a_call(%io: memref<16xf32>) {
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  %same = call @identity(%a) : (memref<16xf32>) -> memref<16xf32>
  memref.copy %io, %b : memref<16xf32> to memref<16xf32>
  memref.copy %same, %io : memref<16xf32> to memref<16xf32>
  return
}

func.func private @reads(memref<16xf32> {llvm.nocapture, llvm.readonly})
func.func private @borrows(memref<16xf32> {llvm.nocapture})

// CHECK-LABEL: func @library
// CHECK: memref.alloc() {{.*}} memref<64xi8>
func.func @library() {
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  call @reads(%a) : (memref<16xf32>) -> ()
  call @borrows(%b) : (memref<16xf32>) -> ()
  memref.dealloc %b : memref<16xf32>
  return
}

func.func private @keeps(memref<16xf32>)

// CHECK-LABEL: func @kept_until_it_is_freed
// CHECK: memref.alloc() {{.*}} memref<128xi8>
func.func @kept_until_it_is_freed() {
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  %c = memref.alloc() : memref<16xf32>
  call @keeps(%a) : (memref<16xf32>) -> ()
  call @reads(%b) : (memref<16xf32>) -> ()
  memref.dealloc %a : memref<16xf32>
  call @reads(%c) : (memref<16xf32>) -> ()
  call @reads(%b) : (memref<16xf32>) -> ()
  return
}

// CHECK-LABEL: func @kept_after_its_last_use
// CHECK: memref.alloc() {{.*}} memref<128xi8>
func.func @kept_after_its_last_use() {
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  call @keeps(%a) : (memref<16xf32>) -> ()
  call @reads(%b) : (memref<16xf32>) -> ()
  memref.dealloc %a : memref<16xf32>
  return
}

// -----

// CHECK-LABEL: func private @assumes
// CHECK-SAME: (%[[A:.*]]: memref<4xf32>, %[[B:.*]]: memref<4xf32>, %[[C:.*]]: memref<4xf32>)
// CHECK: %[[REST:.*]]:2 = memref.distinct_objects %[[A]], %[[C]]
// CHECK: memref.copy %[[REST]]#0, %[[B]]
// CHECK: memref.copy %[[B]], %[[REST]]#1
func.func private @assumes(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  %r:3 = memref.distinct_objects %a, %b, %c : memref<4xf32>, memref<4xf32>, memref<4xf32>
  memref.copy %r#0, %r#1 : memref<4xf32> to memref<4xf32>
  memref.copy %r#1, %r#2 : memref<4xf32> to memref<4xf32>
  return
}

// CHECK-LABEL: func @distinct_objects
// CHECK: memref.alloc() {{.*}} memref<32xi8>
// CHECK-NOT: memref.distinct_objects
func.func @distinct_objects(%in: memref<4xf32>, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  %r:2 = memref.distinct_objects %a, %b : memref<4xf32>, memref<4xf32>
  memref.copy %r#0, %r#1 : memref<4xf32> to memref<4xf32>
  call @assumes(%in, %b, %out) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}
