// RUN: mlir-opt %s -inline='default-pipeline=' | FileCheck %s

func.func private @use(memref<?xf32>)

func.func private @constant_size() {
  %c4 = arith.constant 4 : index
  %m = memref.alloca(%c4) : memref<?xf32>
  call @use(%m) : (memref<?xf32>) -> ()
  return
}

func.func private @dynamic_size(%n: index) {
  %m = memref.alloca(%n) : memref<?xf32>
  call @use(%m) : (memref<?xf32>) -> ()
  return
}

// CHECK-LABEL: func @while_loop
//  CHECK-NEXT:   %[[SIZE:.*]] = arith.constant 4
//  CHECK-NEXT:   %[[BUFFER:.*]] = memref.alloca(%[[SIZE]])
//  CHECK-NEXT:   scf.while
//       CHECK:     call @use(%[[BUFFER]])
//  CHECK-NEXT:     call @dynamic_size
func.func @while_loop(%c: i1, %n: index) {
  scf.while : () -> () {
    func.call @constant_size() : () -> ()
    func.call @dynamic_size(%n) : (index) -> ()
    scf.condition(%c)
  } do {
    scf.yield
  }
  return
}

// CHECK-LABEL: func @branches
//  CHECK-NEXT:   arith.constant 4
//  CHECK-NEXT:   memref.alloca
//  CHECK-NEXT:   cf.br
//       CHECK:   call @dynamic_size
//  CHECK-NEXT:   cf.cond_br
//       CHECK:   memref.alloca
//       CHECK:   memref.alloca
func.func @branches(%c: i1, %n: index) {
  cf.br ^loop
^loop:
  call @constant_size() : () -> ()
  call @dynamic_size(%n) : (index) -> ()
  cf.cond_br %c, ^loop, ^exit
^exit:
  call @constant_size() : () -> ()
  call @dynamic_size(%n) : (index) -> ()
  return
}

// Each iteration is a scope.
// CHECK-LABEL: func @for_loop
//  CHECK-NEXT:   scf.for
//       CHECK:     memref.alloca
//       CHECK:     memref.alloca
func.func @for_loop(%n: index) {
  scf.for %i = %n to %n step %n {
    func.call @constant_size() : () -> ()
    func.call @dynamic_size(%n) : (index) -> ()
  }
  return
}
