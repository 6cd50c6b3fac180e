// A matmul whose caller has no bias, and says so. matmul-driver.mlir times
// @call_without_bias.

func.func @matmul(%a: !matrix, %b: !matrix, %bias: !matrix, %out: !matrix)
    attributes {passthrough = ["noinline"]} {
  %no_bias = memref.is_null %bias : !matrix
  scf.if %no_bias {
    %zero = arith.constant 0.0 : f32
    linalg.fill ins(%zero : f32) outs(%out : !matrix)
  } else {
    linalg.copy ins(%bias : !matrix) outs(%out : !matrix)
  }
  call @accumulate(%a, %b, %out) : (!matrix, !matrix, !matrix) -> ()
  return
}

func.func @call_without_bias(%a: !matrix, %b: !matrix, %out: !matrix, %n: index) {
  %bias = memref.null(%n, %n) : !matrix
  call @matmul(%a, %b, %bias, %out) : (!matrix, !matrix, !matrix, !matrix) -> ()
  return
}
