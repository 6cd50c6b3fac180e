// A matmul behind a call that is not inlined. matmul-driver.mlir times
// @call_without_bias.

func.func private @matmul(%a: !matrix, %b: !matrix, %out: !matrix)
    attributes {passthrough = ["noinline"]} {
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%out : !matrix)
  call @accumulate(%a, %b, %out) : (!matrix, !matrix, !matrix) -> ()
  return
}

func.func private @call_without_bias(%a: !matrix, %b: !matrix, %out: !matrix, %n: index) {
  call @matmul(%a, %b, %out) : (!matrix, !matrix, !matrix) -> ()
  return
}
