// Kernels with dynamic shapes, for the topic `lowering`.

// Sizes, small: 8x8 8x8 8x8
// Sizes, large: 200x200 200x200 200x200
func.func @matmul(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %out: memref<?x?xf32>) {
  linalg.matmul
      ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>)
      outs(%out : memref<?x?xf32>)
  return
}

// -----

// The same product, with the reduction in the middle loop.
// Sizes, small: 8x8 8x8 8x8
// Sizes, large: 200x200 200x200 200x200
func.func @matmul_ikj(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %out: memref<?x?xf32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, k, j) -> (i, k)>,
                       affine_map<(i, k, j) -> (k, j)>,
                       affine_map<(i, k, j) -> (i, j)>],
      iterator_types = ["parallel", "reduction", "parallel"]}
      ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>)
      outs(%out : memref<?x?xf32>) {
  ^bb0(%x: f32, %y: f32, %old: f32):
    %product = arith.mulf %x, %y : f32
    %sum = arith.addf %old, %product : f32
    linalg.yield %sum : f32
  }
  return
}

// -----

// A layer whose weights are stored row by row.
// Sizes, small: 8x8 8x8 8x8
// Sizes, large: 200x200 200x200 200x200
func.func @dense_i8(%a: memref<?x?xi8>, %b: memref<?x?xi8>, %out: memref<?x?xi32>) {
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (i, k)>,
                                 affine_map<(i, j, k) -> (j, k)>,
                                 affine_map<(i, j, k) -> (i, j)>]
      ins(%a, %b : memref<?x?xi8>, memref<?x?xi8>)
      outs(%out : memref<?x?xi32>)
  return
}

// -----

// Sizes, small: 8x8 8
// Sizes, large: 500x500 500
func.func @row_sums(%a: memref<?x?xi32>, %out: memref<?xi32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%a : memref<?x?xi32>)
      outs(%out : memref<?xi32>) {
  ^bb0(%x: i32, %old: i32):
    %sum = arith.addi %old, %x : i32
    linalg.yield %sum : i32
  }
  return
}

// -----

// Sizes, small: 8x8 8x8 8x8
// Sizes, large: 200x200 200x200 200x200
func.func @add(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %out: memref<?x?xf32>) {
  linalg.add
      ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>)
      outs(%out : memref<?x?xf32>)
  return
}

// -----

// Sizes, small: 10x10 10x10
// Sizes, large: 250x250 250x250
func.func @stencil(%a: memref<?x?xf32>, %out: memref<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %a, %c0 : memref<?x?xf32>
  %m = memref.dim %a, %c1 : memref<?x?xf32>
  affine.for %i = 1 to affine_map<()[n] -> (n - 1)>()[%n] {
    affine.for %j = 1 to affine_map<()[n] -> (n - 1)>()[%m] {
      %0 = affine.load %a[%i, %j] : memref<?x?xf32>
      %1 = affine.load %a[%i - 1, %j] : memref<?x?xf32>
      %2 = affine.load %a[%i + 1, %j] : memref<?x?xf32>
      %3 = affine.load %a[%i, %j - 1] : memref<?x?xf32>
      %4 = affine.load %a[%i, %j + 1] : memref<?x?xf32>
      %5 = arith.addf %0, %1 : f32
      %6 = arith.addf %2, %3 : f32
      %7 = arith.addf %5, %6 : f32
      %8 = arith.addf %7, %4 : f32
      affine.store %8, %out[%i, %j] : memref<?x?xf32>
    }
  }
  return
}

// -----

// Sizes, small: 10x10 3x3 8x8
// Sizes, large: 202x202 3x3 200x200
func.func @filter3(%a: memref<?x?xf32>, %b: memref<3x3xf32>, %out: memref<?x?xf32>) {
  linalg.conv_2d
      ins(%a, %b : memref<?x?xf32>, memref<3x3xf32>)
      outs(%out : memref<?x?xf32>)
  return
}

// -----

// Sizes, small: 12x12 5x5 8x8
// Sizes, large: 204x204 5x5 200x200
func.func @filter5(%a: memref<?x?xf32>, %b: memref<5x5xf32>, %out: memref<?x?xf32>) {
  linalg.conv_2d
      ins(%a, %b : memref<?x?xf32>, memref<5x5xf32>)
      outs(%out : memref<?x?xf32>)
  return
}
