// RUN: mlir-opt %s -buffer-hoisting | FileCheck %s
// RUN: mlir-opt %s -buffer-loop-hoisting | FileCheck %s

// CHECK-LABEL: func @allocated_there
//       CHECK: ^bb1:
//  CHECK-NEXT:   memref.alloc()
func.func @allocated_there(%x: f32) {
  return
^unreachable:
  %m = memref.alloc() : memref<f32>
  cf.br ^use(%m : memref<f32>)
^use(%same: memref<f32>):
  memref.store %x, %same[] : memref<f32>
  return
}

// CHECK-LABEL: func @used_there
//       CHECK:   memref.alloc()
func.func @used_there(%x: f32) {
  cf.br ^make
^make:
  %m = memref.alloc() : memref<f32>
  return
^unreachable:
  memref.store %x, %m[] : memref<f32>
  return
}

// CHECK-LABEL: func @nested_there
//       CHECK:   scf.for
//  CHECK-NEXT:   memref.alloc()
func.func @nested_there(%n: index) {
  return
^unreachable:
  scf.for %i = %n to %n step %n {
    %m = memref.alloc() : memref<f32>
  }
  return
}
