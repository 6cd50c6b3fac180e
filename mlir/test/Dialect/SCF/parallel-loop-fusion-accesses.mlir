// RUN: mlir-opt %s -scf-parallel-loop-fusion | FileCheck %s

// CHECK-LABEL: func @noalias_outputs
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @noalias_outputs(%x: memref<64xf32> {llvm.noalias}, %y: memref<64xf32>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    memref.store %v, %x[%i] : memref<64xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    memref.store %v, %y[%i] : memref<64xf32>
  }
  return
}

// CHECK-LABEL: func @vectors_within_step
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @vectors_within_step(%m: memref<64xf32>, %v: vector<4xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c4) {
    vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<64xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c4) {
    %x = vector.load %m[%i] : memref<64xf32>, vector<2xf32>
  }
  return
}

// CHECK-LABEL: func @vector_past_step
// CHECK-COUNT-2: scf.parallel
func.func @vector_past_step(%m: memref<64xf32>, %v: vector<4xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c4) {
    vector.store %v, %m[%i] : memref<64xf32>, vector<4xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c4) {
    %x = vector.load %m[%i] : memref<64xf32>, vector<5xf32>
  }
  return
}

// The rows differ in one iteration, but not between two.
// CHECK-LABEL: func @views_of_next_iteration
// CHECK-COUNT-2: scf.parallel
func.func @views_of_next_iteration(%m: memref<8x4xf32>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %row = memref.subview %m[%i, 0] [1, 4] [1, 1] : memref<8x4xf32> to memref<4xf32, strided<[1], offset: ?>>
    memref.store %v, %row[%c0] : memref<4xf32, strided<[1], offset: ?>>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %next = arith.addi %i, %c1 : index
    %row = memref.subview %m[%next, 0] [1, 4] [1, 1] : memref<8x4xf32> to memref<4xf32, strided<[1], offset: ?>>
    memref.store %v, %row[%c0] : memref<4xf32, strided<[1], offset: ?>>
  }
  return
}

// CHECK-LABEL: func @tiles_within_step
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @tiles_within_step(%m: memref<?xf32>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c4) {
    %size = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
    %tile = memref.subview %m[%i] [%size] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
    linalg.fill ins(%v : f32) outs(%tile : memref<?xf32, strided<[1], offset: ?>>)
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c4) {
    %size = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
    %tile = memref.subview %m[%i] [%size] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
    linalg.fill ins(%v : f32) outs(%tile : memref<?xf32, strided<[1], offset: ?>>)
  }
  return
}

// CHECK-LABEL: func @tile_past_step
// CHECK-COUNT-2: scf.parallel
func.func @tile_past_step(%m: memref<?xf32>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c4) {
    %size = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
    %tile = memref.subview %m[%i] [%size] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
    linalg.fill ins(%v : f32) outs(%tile : memref<?xf32, strided<[1], offset: ?>>)
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c4) {
    %size = affine.min affine_map<(i)[n] -> (5, n - i)>(%i)[%n]
    %tile = memref.subview %m[%i] [%size] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
    linalg.fill ins(%v : f32) outs(%tile : memref<?xf32, strided<[1], offset: ?>>)
  }
  return
}

// CHECK-LABEL: func @inner_loops_within_step
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @inner_loops_within_step(%m: memref<?xf32>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c4) {
    scf.for %k = %c0 to %c4 step %c1 {
      %j = arith.addi %i, %k : index
      memref.store %v, %m[%j] : memref<?xf32>
    }
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c4) {
    scf.for %k = %c0 to %c4 step %c1 {
      %j = arith.addi %i, %k : index
      memref.store %v, %m[%j] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func @inner_loop_past_step
// CHECK-COUNT-2: scf.parallel
func.func @inner_loop_past_step(%m: memref<?xf32>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c4) {
    scf.for %k = %c0 to %c5 step %c1 {
      %j = arith.addi %i, %k : index
      memref.store %v, %m[%j] : memref<?xf32>
    }
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c4) {
    scf.for %k = %c0 to %c4 step %c1 {
      %j = arith.addi %i, %k : index
      memref.store %v, %m[%j] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func @even_and_odd
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @even_and_odd(%m: memref<?xf32>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %j = affine.apply affine_map<(i) -> (2 * i)>(%i)
    memref.store %v, %m[%j] : memref<?xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %j = affine.apply affine_map<(i) -> (2 * i + 1)>(%i)
    memref.store %v, %m[%j] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @even_and_next_even
// CHECK-COUNT-2: scf.parallel
func.func @even_and_next_even(%m: memref<?xf32>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %j = affine.apply affine_map<(i) -> (2 * i)>(%i)
    memref.store %v, %m[%j] : memref<?xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %j = affine.apply affine_map<(i) -> (2 * i + 2)>(%i)
    memref.store %v, %m[%j] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @two_rows
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @two_rows(%m: memref<2x?xf32>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    memref.store %v, %m[%c0, %i] : memref<2x?xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %j = arith.addi %i, %c1 : index
    memref.store %v, %m[%c1, %j] : memref<2x?xf32>
  }
  return
}

// CHECK-LABEL: func @store_and_print
//       CHECK:   scf.parallel
//   CHECK-NOT:   scf.parallel
func.func @store_and_print(%m: memref<?xf32>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    memref.store %v, %m[%i] : memref<?xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    vector.print %v : f32
  }
  return
}

// CHECK-LABEL: func @two_prints
// CHECK-COUNT-2: scf.parallel
func.func @two_prints(%m: memref<?xf32>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    vector.print %v : f32
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    vector.print %v : f32
  }
  return
}

// CHECK-LABEL: func @third_meets_first
// CHECK-COUNT-2: scf.parallel
func.func @third_meets_first(%m: memref<?xf32>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %j = affine.apply affine_map<(i) -> (2 * i)>(%i)
    memref.store %v, %m[%j] : memref<?xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %j = affine.apply affine_map<(i) -> (2 * i + 1)>(%i)
    memref.store %v, %m[%j] : memref<?xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %j = affine.apply affine_map<(i) -> (2 * i + 2)>(%i)
    memref.store %v, %m[%j] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @third_meets_second
// CHECK-COUNT-2: scf.parallel
func.func @third_meets_second(%m: memref<?xf32>, %v: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %j = affine.apply affine_map<(i) -> (2 * i)>(%i)
    memref.store %v, %m[%j] : memref<?xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %j = affine.apply affine_map<(i) -> (2 * i + 1)>(%i)
    memref.store %v, %m[%j] : memref<?xf32>
  }
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %j = affine.apply affine_map<(i) -> (2 * i + 3)>(%i)
    memref.store %v, %m[%j] : memref<?xf32>
  }
  return
}
