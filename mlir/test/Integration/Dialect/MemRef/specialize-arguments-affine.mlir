// DEFINE: %{lower} = -convert-linalg-to-loops -convert-vector-to-scf \
// DEFINE:   -test-lower-to-llvm
// DEFINE: %{run} = mlir-runner -O3 -entry-point-result=void \
// DEFINE:   -shared-libs=%mlir_c_runner_utils

// RUN: mlir-opt %s %{lower} | %{run} > %t
// RUN: mlir-opt %s -specialize-memref-arguments -affine-loop-fusion=maximal \
// RUN:   %{lower} | %{run} | diff %t -
// RUN: mlir-opt %s -specialize-memref-arguments -affine-parallelize \
// RUN:   %{lower} | %{run} | diff %t -
// RUN: mlir-opt %s -specialize-memref-arguments -affine-loop-tile=tile-size=2 \
// RUN:   %{lower} | %{run} | diff %t -
// RUN: mlir-opt %s -specialize-memref-arguments -affine-scalrep \
// RUN:   %{lower} | %{run} | diff %t -
// RUN: mlir-opt %s -specialize-memref-arguments -affine-super-vectorize=virtual-vector-size=8 \
// RUN:   %{lower} | %{run} | diff %t -

// RUN: mlir-opt %s -specialize-memref-arguments \
// RUN:   -affine-loop-fusion=maximal | FileCheck %s --check-prefix=FUSION
// RUN: mlir-opt %s -specialize-memref-arguments \
// RUN:   -affine-parallelize | FileCheck %s --check-prefix=PARALLEL
// RUN: mlir-opt %s -specialize-memref-arguments \
// RUN:   -affine-loop-tile=tile-size=2 | FileCheck %s --check-prefix=TILE
// RUN: mlir-opt %s -specialize-memref-arguments \
// RUN:   -affine-scalrep | FileCheck %s --check-prefix=SCALREP
// RUN: mlir-opt %s -specialize-memref-arguments \
// RUN:   -affine-super-vectorize=virtual-vector-size=8 | FileCheck %s --check-prefix=VECTOR

// The affine passes transform the copy of a body, and leave the general one.

!rows = memref<?x32xf32, strided<[?, ?], offset: ?>>

// PARALLEL-LABEL: func private @square_specialized
//  PARALLEL-COUNT-2: affine.parallel
// PARALLEL-LABEL: func private @square_general
//   PARALLEL-NOT:   affine.parallel
//       PARALLEL:   return

// TILE-LABEL: func private @square_specialized
// TILE-COUNT-4: affine.for
// TILE-LABEL: func private @square_general
// TILE-COUNT-2: affine.for
//   TILE-NOT:   affine.for
//       TILE:   return

// VECTOR-LABEL: func private @square_specialized
//       VECTOR:   vector.transfer_write
// VECTOR-LABEL: func private @square_general
//   VECTOR-NOT:   vector.
//       VECTOR:   return
func.func @square(%x: !rows, %y: !rows) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : !rows
  affine.for %i = 0 to %n {
    affine.for %j = 0 to 32 {
      %v = affine.load %x[%i, %j] : !rows
      %square = arith.mulf %v, %v : f32
      affine.store %square, %y[%i, %j] : !rows
    }
  }
  return
}

// FUSION-LABEL: func private @two_nests_specialized
// FUSION-COUNT-2: affine.for
//   FUSION-NOT:   affine.for
// FUSION-LABEL: func private @two_nests_general
// FUSION-COUNT-4: affine.for
func.func @two_nests(%x: !rows, %y: !rows) {
  %temp = memref.alloca() : memref<4x32xf32>
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 32 {
      %v = affine.load %x[%i, %j] : !rows
      affine.store %v, %temp[%i, %j] : memref<4x32xf32>
    }
  }
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 32 {
      %v = affine.load %temp[%i, %j] : memref<4x32xf32>
      %twice = arith.addf %v, %v : f32
      affine.store %twice, %y[%i, %j] : !rows
    }
  }
  return
}

// SCALREP-LABEL: func private @reload_specialized
//       SCALREP:   affine.load
//   SCALREP-NOT:   affine.load
// SCALREP-LABEL: func private @reload_general
// SCALREP-COUNT-2: affine.load
func.func @reload(%x: !rows, %y: !rows) {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 32 {
      %v = affine.load %x[%i, %j] : !rows
      %twice = arith.addf %v, %v : f32
      affine.store %twice, %y[%i, %j] : !rows
      %again = affine.load %x[%i, %j] : !rows
      %sum = arith.addf %twice, %again : f32
      affine.store %sum, %y[%i, %j] : !rows
    }
  }
  return
}

memref.global "private" @pool : memref<4096xf32> = uninitialized

func.func @reset() {
  %pool = memref.get_global @pool : memref<4096xf32>
  affine.for %i = 0 to 4096 {
    %j = affine.apply affine_map<(i) -> (i * 5 mod 7 - 3)>(%i)
    %k = arith.index_cast %j : index to i32
    %v = arith.sitofp %k : i32 to f32
    affine.store %v, %pool[%i] : memref<4096xf32>
  }
  return
}

// Prints a hash of the pool.
func.func @print() {
  %pool = memref.get_global @pool : memref<4096xf32>
  %zero = arith.constant 0 : i64
  %factor = arith.constant 1000003 : i64
  %hash = affine.for %i = 0 to 4096 iter_args(%old = %zero) -> i64 {
    %v = affine.load %pool[%i] : memref<4096xf32>
    %bits = arith.bitcast %v : f32 to i32
    %wide = arith.extui %bits : i32 to i64
    %scaled = arith.muli %old, %factor : i64
    %new = arith.addi %scaled, %wide : i64
    affine.yield %new : i64
  }
  vector.print %hash : i64
  func.call @reset() : () -> ()
  return
}

func.func @run(%n: index, %o: index, %s0: index, %s1: index,
               %p: index, %t0: index, %t1: index) {
  %pool = memref.get_global @pool : memref<4096xf32>
  %x = memref.reinterpret_cast %pool to offset: [%o], sizes: [%n, 32], strides: [%s0, %s1]
    : memref<4096xf32> to !rows
  %y = memref.reinterpret_cast %pool to offset: [%p], sizes: [%n, 32], strides: [%t0, %t1]
    : memref<4096xf32> to !rows
  func.call @square(%x, %y) : (!rows, !rows) -> ()
  func.call @print() : () -> ()
  func.call @two_nests(%x, %y) : (!rows, !rows) -> ()
  func.call @print() : () -> ()
  func.call @reload(%x, %y) : (!rows, !rows) -> ()
  func.call @print() : () -> ()
  return
}

// Each row has the number of rows, the offset and the strides of the input, and
// those of the output.
memref.global "private" constant @cases : memref<16x7xindex> = dense<[
  [4, 0, 32, 1, 512, 32, 1],              // apart
  [4, 0, 32, 1, 128, 32, 1],              // touching
  [4, 128, 32, 1, 0, 32, 1],              // touching from below
  [4, 0, 32, 1, 127, 32, 1],              // one element in common
  [4, 127, 32, 1, 0, 32, 1],              // the same from below
  [4, 0, 32, 1, 0, 32, 1],                // in place
  [4, 0, 32, 1, 1, 32, 1],                // shifted
  [4, 0, 32, 1, 32, 32, 1],               // shifted by a row
  [4, 0, 40, 1, 512, 48, 1],              // padded
  [4, 0, 64, 1, 32, 64, 1],               // rows take turns
  [4, 0, 64, 2, 512, 1, 4],               // no unit stride
  [4, 96, -32, 1, 512, 32, 1],            // input upside down
  [4, 96, -32, 1, 1, 32, 1],              // the same, and overlapping
  [4, 0, 32, 1, 200, -32, 1],             // output upside down
  [4, 31, 32, -1, 16, 32, 1],             // input mirrored
  [4, 0, 0, 1, 512, 32, 1]                // broadcast input
]>

func.func @main() {
  %cases = memref.get_global @cases : memref<16x7xindex>
  func.call @reset() : () -> ()
  affine.for %i = 0 to 16 {
    %p0 = affine.load %cases[%i, 0] : memref<16x7xindex>
    %p1 = affine.load %cases[%i, 1] : memref<16x7xindex>
    %p2 = affine.load %cases[%i, 2] : memref<16x7xindex>
    %p3 = affine.load %cases[%i, 3] : memref<16x7xindex>
    %p4 = affine.load %cases[%i, 4] : memref<16x7xindex>
    %p5 = affine.load %cases[%i, 5] : memref<16x7xindex>
    %p6 = affine.load %cases[%i, 6] : memref<16x7xindex>
    func.call @run(%p0, %p1, %p2, %p3, %p4, %p5, %p6)
      : (index, index, index, index, index, index, index) -> ()
  }
  return
}
