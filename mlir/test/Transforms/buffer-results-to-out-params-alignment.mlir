// RUN: mlir-opt %s -buffer-results-to-out-params=hoist-static-allocs | FileCheck %s

func.func private @use(%aligned: memref<?xf32> {llvm.align = 64}, %any: memref<4xf32>) {
  return
}

// CHECK-LABEL: func private @results(
//  CHECK-SAME:   %[[OUT_A:.*]]: memref<4xf32>, %[[OUT_B:.*]]: memref<4xf32>)
//  CHECK-NEXT:   %[[A:.*]] = memref.alloc() {alignment = 64 : i64}
//  CHECK-NEXT:   %[[VIEW:.*]] = memref.cast %[[A]]
//  CHECK-NEXT:   call @use(%[[VIEW]], %[[OUT_B]])
//  CHECK-NEXT:   memref.copy %[[A]], %[[OUT_A]]
func.func private @results() -> (memref<4xf32>, memref<4xf32>) {
  %a = memref.alloc() {alignment = 64} : memref<4xf32>
  %b = memref.alloc() {alignment = 64} : memref<4xf32>
  %view = memref.cast %a : memref<4xf32> to memref<?xf32>
  call @use(%view, %b) : (memref<?xf32>, memref<4xf32>) -> ()
  return %a, %b : memref<4xf32>, memref<4xf32>
}
