// RUN: mlir-opt %s -flatten-memref | FileCheck %s

!rows = memref<?x?xf32, tied<(i, j)[n, m, start] -> (start + i * m + j)>>
!columns = memref<?x?xf32, tied<(i, j)[n, m] -> (i + j * n)>>
!tiled = memref<?x?xf32, tied<(i, j)[n, m] -> (i floordiv 4, j, i mod 4)>>

// CHECK-LABEL: func @rows
//       CHECK:   %[[FLAT:.*]] = memref.reinterpret_cast %arg0 {{.*}} to memref<?xf32, strided<[1], offset: ?>>
//       CHECK:   memref.load %[[FLAT]]
func.func @rows(%m: !rows, %i: index) -> f32 {
  %v = memref.load %m[%i, %i] : !rows
  return %v : f32
}

// CHECK-LABEL: func @others_stay
//  CHECK-NEXT:   vector.transfer_read %arg0
//  CHECK-NEXT:   memref.load %arg1
func.func @others_stay(%a: !columns, %b: !tiled, %i: index, %pad: f32) -> (vector<2xf32>, f32) {
  %v = vector.transfer_read %a[%i, %i], %pad {in_bounds = [true]} : !columns, vector<2xf32>
  %w = memref.load %b[%i, %i] : !tiled
  return %v, %w : vector<2xf32>, f32
}

// CHECK-LABEL: func @dynamic_allocation_stays
//  CHECK-NEXT:   memref.alloc(%arg0, %arg0)[%arg0]
func.func @dynamic_allocation_stays(%n: index) -> !rows {
  %m = memref.alloc(%n, %n)[%n] : !rows
  return %m : !rows
}
