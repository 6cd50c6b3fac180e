// RUN: mlir-opt %s -convert-scf-to-cf | FileCheck %s

func.func private @use(memref<?xf32>)

// CHECK-LABEL: @constant_size
//  CHECK-NEXT:   %[[SIZE:.*]] = arith.constant 4
//  CHECK-NEXT:   memref.alloca(%[[SIZE]])
//   CHECK-NOT:   {{memref.alloca|stacksave}}
func.func @constant_size(%n: index) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    scf.for %j = %n to %n step %n {
      %c4 = arith.constant 4 : index
      %m = memref.alloca(%c4) : memref<?xf32>
      func.call @use(%m) : (memref<?xf32>) -> ()
    }
  }
  return
}

// CHECK-LABEL: @dynamic_size
//       CHECK:   cf.cond_br
//       CHECK:   %[[STACK:.*]] = llvm.intr.stacksave
//  CHECK-NEXT:   memref.alloca
//  CHECK-NEXT:   call @use
//  CHECK-NEXT:   llvm.intr.stackrestore %[[STACK]]
func.func @dynamic_size(%n: index) {
  scf.for %i = %n to %n step %n {
    %m = memref.alloca(%i) : memref<?xf32>
    func.call @use(%m) : (memref<?xf32>) -> ()
  }
  return
}

// CHECK-LABEL: @carried
//  CHECK-NEXT:   memref.alloca() : memref<2xf32>
//   CHECK-NOT:   stacksave
//       CHECK:   cf.cond_br
//   CHECK-NOT:   stacksave
//       CHECK:   memref.alloca() : memref<f32>
func.func @carried(%n: index, %first: memref<f32>, %x: f32) {
  %0 = scf.for %i = %n to %n step %n iter_args(%last = %first) -> memref<f32> {
    %next = memref.alloca() : memref<f32>
    %local = memref.alloca() : memref<2xf32>
    memref.store %x, %local[%i] : memref<2xf32>
    scf.yield %next : memref<f32>
  }
  return
}

// A descriptor that is stored may be on the stack.
// CHECK-LABEL: @stores_a_descriptor
//   CHECK-NOT:   stacksave
func.func @stores_a_descriptor(%n: index, %m: memref<f32>, %all: memref<?xmemref<*xf32>>) {
  scf.for %i = %n to %n step %n {
    %scratch = memref.alloca(%i) : memref<?xf32>
    %unranked = memref.cast %m : memref<f32> to memref<*xf32>
    memref.store %unranked, %all[%i] : memref<?xmemref<*xf32>>
  }
  return
}

// An iteration of scf.while is no scope, so the callee may keep the buffer.
// CHECK-LABEL: @kept_by_a_callee
//  CHECK-NEXT:   memref.alloca() : memref<2xf32>
//       CHECK:   cf.br
//       CHECK:   memref.alloca() : memref<4xf32>
func.func @kept_by_a_callee(%c: i1) {
  scf.while : () -> () {
    %local = memref.alloca() : memref<2xf32>
    %m = memref.alloca() : memref<4xf32>
    %cast = memref.cast %m : memref<4xf32> to memref<?xf32>
    func.call @use(%cast) : (memref<?xf32>) -> ()
    scf.condition(%c)
  } do {
    scf.yield
  }
  return
}

// CHECK-LABEL: @dynamic_size_in_while
//       CHECK:   %[[BEFORE:.*]] = llvm.intr.stacksave
//  CHECK-NEXT:   memref.alloca
//  CHECK-NEXT:   llvm.intr.stackrestore %[[BEFORE]]
//       CHECK:   %[[AFTER:.*]] = llvm.intr.stacksave
//  CHECK-NEXT:   memref.alloca
//  CHECK-NEXT:   llvm.intr.stackrestore %[[AFTER]]
func.func @dynamic_size_in_while(%c: i1, %n: index, %first: memref<f32>) {
  %0 = scf.while (%m = %first) : (memref<f32>) -> memref<f32> {
    %scratch = memref.alloca(%n) : memref<?xf32>
    scf.condition(%c) %m : memref<f32>
  } do {
  ^bb0(%m: memref<f32>):
    %scratch = memref.alloca(%n) : memref<?xf32>
    scf.yield %m : memref<f32>
  }
  return
}

// One buffer or descriptor that outlives its region keeps all of them.
// CHECK-LABEL: @outlives_its_region
//   CHECK-NOT:   stacksave
func.func @outlives_its_region(%c: i1, %n: index, %first: memref<*xf32>) {
  %0 = scf.while (%unranked = %first) : (memref<*xf32>) -> memref<?xf32> {
    %scratch = memref.alloca(%n) : memref<?xf32>
    %m = memref.alloca(%n) : memref<?xf32>
    scf.condition(%c) %m : memref<?xf32>
  } do {
  ^bb0(%m: memref<?xf32>):
    %scratch = memref.alloca(%n) : memref<?xf32>
    %unranked = memref.cast %m : memref<?xf32> to memref<*xf32>
    scf.yield %unranked : memref<*xf32>
  }
  return
}

// CHECK-LABEL: @no_loop
//  CHECK-NEXT:   cf.cond_br
func.func @no_loop(%c: i1) {
  scf.if %c {
    %m = memref.alloca() : memref<f32>
  }
  return
}
