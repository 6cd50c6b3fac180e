// out = a + b, for kernel-driver.mlir.

func.func @kernel(%a: !matrix, %b: !matrix, %out: !matrix)
    attributes {passthrough = ["noinline"]} {
  linalg.generic {
    indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>,
                     affine_map<(i, j) -> (i, j)>],
    iterator_types = ["parallel", "parallel"]
  } ins(%a, %b : !matrix, !matrix) outs(%out : !matrix) {
  ^bb0(%x: f32, %y: f32, %old: f32):
    %sum = arith.addf %x, %y : f32
    linalg.yield %sum : f32
  }
  return
}
