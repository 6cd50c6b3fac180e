// A matmul whose caller has no bias, without memref.null: the caller allocates
// one and fills it with zeros. matmul-driver.mlir times @call_without_bias.

func.func @matmul(%a: !matrix, %b: !matrix, %bias: !matrix, %out: !matrix)
    attributes {passthrough = ["noinline"]} {
  linalg.copy ins(%bias : !matrix) outs(%out : !matrix)
  call @accumulate(%a, %b, %out) : (!matrix, !matrix, !matrix) -> ()
  return
}

func.func @call_without_bias(%a: !matrix, %b: !matrix, %out: !matrix, %n: index) {
  %zero = arith.constant 0.0 : f32
  %bias = memref.alloc(%n, %n) : !matrix
  linalg.fill ins(%zero : f32) outs(%bias : !matrix)
  call @matmul(%a, %b, %bias, %out) : (!matrix, !matrix, !matrix, !matrix) -> ()
  memref.dealloc %bias : !matrix
  return
}
