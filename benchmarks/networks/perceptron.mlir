// Three small dense layers, for which allocation takes much of the time.

func.func @net(%x: tensor<1x2xf32>, %w1: tensor<2x8xf32>, %w2: tensor<8x8xf32>,
               %w3: tensor<8x1xf32>) -> tensor<1x1xf32> {
  %zero = arith.constant 0.0 : f32
  %first_empty = tensor.empty() : tensor<1x8xf32>
  %first_zero = linalg.fill ins(%zero : f32) outs(%first_empty : tensor<1x8xf32>)
      -> tensor<1x8xf32>
  %first = linalg.matmul
      ins(%x, %w1 : tensor<1x2xf32>, tensor<2x8xf32>)
      outs(%first_zero : tensor<1x8xf32>) -> tensor<1x8xf32>
  %square_empty = tensor.empty() : tensor<1x8xf32>
  %square = linalg.mul
      ins(%first, %first : tensor<1x8xf32>, tensor<1x8xf32>)
      outs(%square_empty : tensor<1x8xf32>) -> tensor<1x8xf32>
  %second_empty = tensor.empty() : tensor<1x8xf32>
  %second_zero = linalg.fill ins(%zero : f32) outs(%second_empty : tensor<1x8xf32>)
      -> tensor<1x8xf32>
  %second = linalg.matmul
      ins(%square, %w2 : tensor<1x8xf32>, tensor<8x8xf32>)
      outs(%second_zero : tensor<1x8xf32>) -> tensor<1x8xf32>
  %skip_empty = tensor.empty() : tensor<1x8xf32>
  %skip = linalg.add
      ins(%second, %first : tensor<1x8xf32>, tensor<1x8xf32>)
      outs(%skip_empty : tensor<1x8xf32>) -> tensor<1x8xf32>
  %third_empty = tensor.empty() : tensor<1x1xf32>
  %third_zero = linalg.fill ins(%zero : f32) outs(%third_empty : tensor<1x1xf32>)
      -> tensor<1x1xf32>
  %third = linalg.matmul
      ins(%skip, %w3 : tensor<1x8xf32>, tensor<8x1xf32>)
      outs(%third_zero : tensor<1x1xf32>) -> tensor<1x1xf32>
  return %third : tensor<1x1xf32>
}
