// RUN: not mlir-opt %s -transform-interpreter -split-input-file 2>&1 | FileCheck %s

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
    %low, %high = transform.structured.split %fill after 2 {dimension = 0}
        : !transform.any_op
    transform.yield
  }
}
