// RUN: mlir-opt %s -affine-loop-invariant-code-motion -mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func @one_guard
//  CHECK-SAME: %[[N:[^:]+]]: index
//  CHECK-NEXT:   arith.negf
//  CHECK-NEXT:   %[[VALUE:.+]] = affine.if affine_set<()[s0] : (s0 - 1 >= 0)>()[%[[N]]] -> f32
//  CHECK-NEXT:     affine.load
//  CHECK-NEXT:     arith.mulf
//  CHECK-NEXT:     affine.load
//  CHECK-NEXT:     %[[SUM:.+]] = arith.addf
//  CHECK-NEXT:     affine.yield %[[SUM]]
//       CHECK:   affine.for
//  CHECK-NEXT:     arith.addf %{{.+}}, %[[VALUE]]
func.func @one_guard(%m: memref<2xf32>, %n: index, %x: f32) -> f32 {
  %sum = affine.for %i = 0 to %n iter_args(%partial = %x) -> f32 {
    %0 = affine.load %m[0] : memref<2xf32>
    %1 = arith.negf %x : f32
    %2 = arith.mulf %0, %1 : f32
    %3 = affine.load %m[1] : memref<2xf32>
    %4 = arith.addf %2, %3 : f32
    %5 = arith.addf %partial, %4 : f32
    affine.yield %5 : f32
  }
  return %sum : f32
}

// CHECK-LABEL: func @nest
//  CHECK-NEXT:   affine.if affine_set<()[s0, s1] : (s0 - 1 >= 0, s1 - 1 >= 0)>
//  CHECK-NEXT:     affine.load
//       CHECK:   affine.for
//  CHECK-NEXT:     affine.for
//  CHECK-NEXT:       affine.store
func.func @nest(%m: memref<f32>, %out: memref<?x?xf32> {llvm.noalias}, %rows: index, %columns: index) {
  affine.for %i = 0 to %rows {
    affine.for %j = 0 to %columns {
      %0 = affine.load %m[] : memref<f32>
      affine.store %0, %out[%i, %j] : memref<?x?xf32>
    }
  }
  return
}

// CHECK-LABEL: func @guard_varies
//  CHECK-NEXT:   affine.for %[[I:.+]] = 0 to 8
//  CHECK-NEXT:     affine.if {{.*}}(%[[I]])
//  CHECK-NEXT:       affine.store
func.func @guard_varies(%m: memref<f32>, %value: f32) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to affine_map<(d) -> (d)>(%i) {
      affine.store %value, %m[] : memref<f32>
    }
  }
  return
}

// CHECK-LABEL: func @tile_needs_no_guard
//  CHECK-NEXT:   affine.for
//  CHECK-NEXT:     affine.load
//  CHECK-NEXT:     affine.for
func.func @tile_needs_no_guard(%m: memref<?xf32>, %out: memref<?xf32> {llvm.noalias}, %n: index) {
  affine.for %tile = 0 to %n step 32 {
    affine.for %i = affine_map<(d0) -> (d0)>(%tile) to min affine_map<(d0)[s0] -> (d0 + 32, s0)>(%tile)[%n] {
      %0 = affine.load %m[%tile] : memref<?xf32>
      affine.store %0, %out[%i] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func @empty_loop
//  CHECK-NEXT:   affine.for
//  CHECK-NEXT:     affine.store
func.func @empty_loop(%m: memref<f32>, %value: f32) {
  affine.for %i = 0 to 0 {
    affine.store %value, %m[] : memref<f32>
  }
  return
}

// CHECK-LABEL: func @bound_divides_by_zero
//       CHECK:   affine.if
//  CHECK-NEXT:     affine.store
func.func @bound_divides_by_zero(%m: memref<f32>, %value: f32, %n: index) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to affine_map<()[s0, s1] -> (s0 ceildiv s1)>()[%n, %c0] {
    affine.store %value, %m[] : memref<f32>
  }
  return
}

// The result of a guard would be no symbol.

// CHECK-LABEL: func @symbol
//   CHECK-NOT:   affine.if
func.func @symbol(%m: memref<?x?xf32>, %n: index, %dim: index, %value: f32) {
  affine.for %i = 0 to 8 {
    affine.for %j = affine_map<(d) -> (d)>(%i) to %n {
      %size = memref.dim %m, %dim : memref<?x?xf32>
      affine.store %value, %m[%j, symbol(%size) - 1] : memref<?x?xf32>
    }
  }
  return
}

// CHECK-LABEL: func @store_to_view
//       CHECK:   affine.for
//  CHECK-NEXT:     affine.load
func.func @store_to_view(%m: memref<8xf32>) {
  %view = memref.cast %m : memref<8xf32> to memref<?xf32>
  affine.for %i = 0 to 8 {
    %0 = affine.load %m[1] : memref<8xf32>
    %1 = arith.addf %0, %0 : f32
    affine.store %1, %view[%i] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @past_print
//  CHECK-NEXT:   affine.load
//  CHECK-NEXT:   affine.for
func.func @past_print(%m: memref<8xi32>, %valid: i1) {
  affine.for %i = 0 to 8 {
    vector.print %i : index
    %x = affine.load %m[1] : memref<8xi32>
    vector.print %x : i32
  }
  return
}

// CHECK-LABEL: func @not_past_assertion
//       CHECK:   cf.assert
//  CHECK-NEXT:   affine.load
func.func @not_past_assertion(%m: memref<8xi32>, %valid: i1) {
  affine.for %i = 0 to 8 {
    cf.assert %valid, "invalid"
    %x = affine.load %m[1] : memref<8xi32>
    vector.print %x : i32
  }
  return
}
