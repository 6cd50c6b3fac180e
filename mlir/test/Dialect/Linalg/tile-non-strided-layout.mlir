// RUN: not mlir-opt %s -transform-interpreter -split-input-file 2>%t \
// RUN: | FileCheck %s --check-prefix=OUTPUT
// RUN: FileCheck %s --input-file=%t

// CHECK-COUNT-3: error: 'linalg.fill' op cannot be tiled: the layout of operand #1 is not strided

#tiled = affine_map<(i) -> (i floordiv 4, i mod 4)>

func.func @fill(%x: f32, %m: memref<16xf32, #tiled>) {
  linalg.fill ins(%x : f32) outs(%m : memref<16xf32, #tiled>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %fill = transform.structured.match ops{["linalg.fill"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %tiled, %loop = transform.structured.tile_using_for %fill tile_sizes [2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

#tiled = affine_map<(i) -> (i floordiv 4, i mod 4)>

func.func @fill(%x: f32, %m: memref<16xf32, #tiled>) {
  linalg.fill ins(%x : f32) outs(%m : memref<16xf32, #tiled>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %fill = transform.structured.match ops{["linalg.fill"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %tiled, %loop = transform.structured.tile_using_forall %fill tile_sizes [2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

#tiled = affine_map<(i) -> (i floordiv 4, i mod 4)>

func.func @fill(%x: f32, %m: memref<16xf32, #tiled>) {
  linalg.fill ins(%x : f32) outs(%m : memref<16xf32, #tiled>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %fill = transform.structured.match ops{["linalg.fill"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %parts = transform.structured.split %fill after 2 {dimension = 0}
        : !transform.any_op
    transform.yield
  }
}

// -----

// CHECK: error: 'linalg.softmax' op cannot be tiled: the layout of operand #1 is not strided

#tiled = affine_map<(i, j) -> (i floordiv 4, j, i mod 4)>

func.func @softmax(%in: memref<16x4xf32>, %out: memref<16x4xf32, #tiled>) {
  linalg.softmax dimension(1) ins(%in : memref<16x4xf32>) outs(%out : memref<16x4xf32, #tiled>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %softmax = transform.structured.match ops{["linalg.softmax"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %tiled, %loop = transform.structured.tile_using_for %softmax tile_sizes [2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

// The op is still there once, and no loop is left behind.
// OUTPUT-LABEL: func @suppressed
//   OUTPUT-NOT:   scf.for
//       OUTPUT:   linalg.fill
//   OUTPUT-NOT:   {{scf.for|linalg.fill}}
//       OUTPUT:   return

#tiled = affine_map<(i) -> (i floordiv 4, i mod 4)>

func.func @suppressed(%x: f32, %m: memref<16xf32, #tiled>) {
  linalg.fill ins(%x : f32) outs(%m : memref<16xf32, #tiled>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    transform.sequence %root : !transform.any_op failures(suppress) {
    ^bb0(%module: !transform.any_op):
      %fill = transform.structured.match ops{["linalg.fill"]} in %module
          : (!transform.any_op) -> !transform.any_op
      %tiled, %loop = transform.structured.tile_using_forall %fill tile_sizes [2]
          : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    }
    transform.yield
  }
}
