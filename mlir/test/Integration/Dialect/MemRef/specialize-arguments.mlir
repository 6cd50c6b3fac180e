// DEFINE: %{lower} = -convert-linalg-to-loops -convert-vector-to-scf \
// DEFINE:   -test-lower-to-llvm
// DEFINE: %{run} = mlir-runner -O3 -entry-point-result=void \
// DEFINE:   -shared-libs=%mlir_c_runner_utils

// RUN: mlir-opt %s %{lower} | %{run} > %t
// RUN: mlir-opt %s -specialize-memref-arguments \
// RUN:   %{lower} | %{run} | diff %t -
// RUN: mlir-opt %s -convert-linalg-to-loops -specialize-memref-arguments \
// RUN:   %{lower} | %{run} | diff %t -
// RUN: mlir-opt %s -specialize-memref-arguments -inline -canonicalize -symbol-dce \
// RUN:   -specialize-memref-arguments \
// RUN:   %{lower} | %{run} | diff %t -
// RUN: mlir-opt %s -specialize-memref-arguments -convert-linalg-to-loops \
// RUN:   -ptr-calling-convention -convert-memref-to-ptr -convert-ptr-to-llvm \
// RUN:   %{lower} | %{run} | diff %t -

// The pass changes no result, however the arguments lie in one allocation.

!rows = memref<?x32xf32, strided<[?, ?], offset: ?>>
!bias = memref<32xf32, strided<[?], offset: ?>>
!weights = memref<32x32xf32, strided<[?, ?], offset: ?>>

func.func @add_bias(%x: !rows, %b: !bias, %y: !rows) {
  %is_null = memref.is_null %b : !bias
  scf.if %is_null {
    linalg.add ins(%x, %x : !rows, !rows) outs(%y : !rows)
  } else {
    linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>,
                                     affine_map<(i, j) -> (j)>,
                                     affine_map<(i, j) -> (i, j)>],
                    iterator_types = ["parallel", "parallel"]}
        ins(%x, %b : !rows, !bias) outs(%y : !rows) {
    ^bb0(%p: f32, %q: f32, %old: f32):
      %sum = arith.addf %p, %q : f32
      linalg.yield %sum : f32
    }
  }
  return
}

func.func @dense(%x: !rows, %w: !weights, %y: !rows) {
  linalg.matmul ins(%x, %w : !rows, !weights) outs(%y : !rows)
  return
}

func.func @many(%a: !bias, %b: !bias, %c: !bias, %d: !bias, %e: !bias,
                %f: !bias, %x: !rows, %y: !rows) {
  linalg.add ins(%a, %a : !bias, !bias) outs(%b : !bias)
  linalg.add ins(%a, %b : !bias, !bias) outs(%c : !bias)
  linalg.add ins(%b, %c : !bias, !bias) outs(%d : !bias)
  linalg.add ins(%c, %d : !bias, !bias) outs(%e : !bias)
  linalg.add ins(%d, %e : !bias, !bias) outs(%f : !bias)
  linalg.add ins(%x, %x : !rows, !rows) outs(%y : !rows)
  return
}

// The calls prove the first argument apart from the second, but not the third.
func.func private @proven(%a: !bias, %b: !bias, %c: !bias) {
  linalg.add ins(%a, %b : !bias, !bias) outs(%c : !bias)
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
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  %c2048 = arith.constant 2048 : index
  %w = memref.reinterpret_cast %pool to offset: [%c2048], sizes: [32, 32], strides: [%c32, %c1]
    : memref<4096xf32> to !weights
  %b0 = memref.subview %w[0, 0] [1, 32] [1, 1] : !weights to !bias
  %b1 = memref.subview %w[1, 0] [1, 32] [1, 1] : !weights to !bias
  %b2 = memref.subview %w[2, 0] [1, 32] [1, 1] : !weights to !bias
  %b3 = memref.subview %w[3, 0] [1, 32] [1, 1] : !weights to !bias
  %b4 = memref.subview %w[4, 0] [1, 32] [1, 1] : !weights to !bias
  %b5 = memref.subview %w[5, 0] [1, 32] [1, 1] : !weights to !bias
  %in_x = memref.reinterpret_cast %pool to offset: [%o], sizes: [32], strides: [%s1]
    : memref<4096xf32> to !bias
  %next = memref.reinterpret_cast %pool to offset: [%c1], sizes: [32], strides: [%c1]
    : memref<4096xf32> to !bias
  %null = memref.null()[%c1, %c1] : !bias
  func.call @add_bias(%x, %b0, %y) : (!rows, !bias, !rows) -> ()
  func.call @print() : () -> ()
  func.call @add_bias(%x, %in_x, %y) : (!rows, !bias, !rows) -> ()
  func.call @print() : () -> ()
  func.call @add_bias(%x, %null, %y) : (!rows, !bias, !rows) -> ()
  func.call @print() : () -> ()
  func.call @dense(%x, %w, %y) : (!rows, !weights, !rows) -> ()
  func.call @print() : () -> ()
  func.call @many(%b0, %b1, %b2, %b3, %b4, %b5, %x, %y)
    : (!bias, !bias, !bias, !bias, !bias, !bias, !rows, !rows) -> ()
  func.call @print()
    : () -> ()
  func.call @proven(%b0, %in_x, %next) : (!bias, !bias, !bias) -> ()
  func.call @print() : () -> ()
  return
}

// Each row has the number of rows, the offset and the strides of the input, and
// those of the output.
memref.global "private" constant @cases : memref<18x7xindex> = dense<[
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
  [4, 0, 0, 1, 512, 32, 1],               // broadcast input
  [0, 0, 32, 1, 0, 32, 1],                // empty
  [4, 0, 32, 1, 512, 0, 1]                // all rows of the output are one
]>

func.func @main() {
  %cases = memref.get_global @cases : memref<18x7xindex>
  func.call @reset() : () -> ()
  affine.for %i = 0 to 18 {
    %p0 = affine.load %cases[%i, 0] : memref<18x7xindex>
    %p1 = affine.load %cases[%i, 1] : memref<18x7xindex>
    %p2 = affine.load %cases[%i, 2] : memref<18x7xindex>
    %p3 = affine.load %cases[%i, 3] : memref<18x7xindex>
    %p4 = affine.load %cases[%i, 4] : memref<18x7xindex>
    %p5 = affine.load %cases[%i, 5] : memref<18x7xindex>
    %p6 = affine.load %cases[%i, 6] : memref<18x7xindex>
    func.call @run(%p0, %p1, %p2, %p3, %p4, %p5, %p6)
      : (index, index, index, index, index, index, index) -> ()
  }
  return
}
