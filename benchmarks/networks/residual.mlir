// A convolution, and a residual block with a depthwise one. Both are padded.

func.func @net(%x: tensor<1x32x32x3xf32>, %w1: tensor<3x3x3x16xf32>,
               %w2: tensor<3x3x16xf32>, %w3: tensor<1x1x16x16xf32>)
    -> tensor<1x32x32x16xf32> {
  %zero = arith.constant 0.0 : f32
  %padded = tensor.pad %x low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index):
    tensor.yield %zero : f32
  } : tensor<1x32x32x3xf32> to tensor<1x34x34x3xf32>
  %stem_empty = tensor.empty() : tensor<1x32x32x16xf32>
  %stem_zero = linalg.fill ins(%zero : f32) outs(%stem_empty : tensor<1x32x32x16xf32>)
      -> tensor<1x32x32x16xf32>
  %stem = linalg.conv_2d_nhwc_hwcf
      ins(%padded, %w1 : tensor<1x34x34x3xf32>, tensor<3x3x3x16xf32>)
      outs(%stem_zero : tensor<1x32x32x16xf32>) -> tensor<1x32x32x16xf32>
  %padded_stem = tensor.pad %stem low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index):
    tensor.yield %zero : f32
  } : tensor<1x32x32x16xf32> to tensor<1x34x34x16xf32>
  %depthwise_empty = tensor.empty() : tensor<1x32x32x16xf32>
  %depthwise_zero = linalg.fill ins(%zero : f32) outs(%depthwise_empty : tensor<1x32x32x16xf32>)
      -> tensor<1x32x32x16xf32>
  %depthwise = linalg.depthwise_conv_2d_nhwc_hwc
      ins(%padded_stem, %w2 : tensor<1x34x34x16xf32>, tensor<3x3x16xf32>)
      outs(%depthwise_zero : tensor<1x32x32x16xf32>) -> tensor<1x32x32x16xf32>
  %pointwise_empty = tensor.empty() : tensor<1x32x32x16xf32>
  %pointwise_zero = linalg.fill ins(%zero : f32) outs(%pointwise_empty : tensor<1x32x32x16xf32>)
      -> tensor<1x32x32x16xf32>
  %pointwise = linalg.conv_2d_nhwc_hwcf
      ins(%depthwise, %w3 : tensor<1x32x32x16xf32>, tensor<1x1x16x16xf32>)
      outs(%pointwise_zero : tensor<1x32x32x16xf32>) -> tensor<1x32x32x16xf32>
  %sum_empty = tensor.empty() : tensor<1x32x32x16xf32>
  %sum = linalg.add
      ins(%stem, %pointwise : tensor<1x32x32x16xf32>, tensor<1x32x32x16xf32>)
      outs(%sum_empty : tensor<1x32x32x16xf32>) -> tensor<1x32x32x16xf32>
  return %sum : tensor<1x32x32x16xf32>
}
