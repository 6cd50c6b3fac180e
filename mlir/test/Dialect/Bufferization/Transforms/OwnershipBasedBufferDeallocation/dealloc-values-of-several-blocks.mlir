// RUN: mlir-opt %s -ownership-based-buffer-deallocation | FileCheck %s

// CHECK-LABEL: func @results
//       CHECK:   %[[A:.*]] = memref.alloc()
//       CHECK:   %[[B:.*]] = memref.alloc()
//       CHECK:   retain (%[[A]], %[[B]] :
func.func @results() {
  %a = memref.alloc() : memref<f32>
  cf.br ^second
^second:
  %b = memref.alloc() : memref<f32>
  cf.br ^third
^third:
  memref.copy %b, %a : memref<f32> to memref<f32>
  return
}

// CHECK-LABEL: func @arguments
//  CHECK-SAME:   (%[[A:.*]]: memref<f32>)
//       CHECK: ^bb1(%[[B:[0-9]+]]: memref<f32>,
//       CHECK:   retain (%[[A]], %[[B]] :
func.func @arguments(%a: memref<f32>) {
  %m = memref.alloc() : memref<f32>
  cf.br ^second(%m : memref<f32>)
^second(%b: memref<f32>):
  cf.br ^third
^third:
  memref.copy %b, %a : memref<f32> to memref<f32>
  return
}
