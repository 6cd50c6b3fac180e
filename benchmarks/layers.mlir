// Layers with a dynamic batch or image size and static channels, for the topic
// `layers`, which gives every memref a fully dynamic layout.

// Sizes, small: 8x16 16 8x16
// Sizes, large: 500x16 16 500x16
func.func @bias_relu(%a: memref<?x16xf32>, %b: memref<16xf32>, %out: memref<?x16xf32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> (j)>,
                       affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : memref<?x16xf32>, memref<16xf32>)
      outs(%out : memref<?x16xf32>) {
  ^bb0(%x: f32, %y: f32, %old: f32):
    %zero = arith.constant 0.0 : f32
    %sum = arith.addf %x, %y : f32
    %positive = arith.cmpf ogt, %sum, %zero : f32
    %result = arith.select %positive, %sum, %zero : f32
    linalg.yield %result : f32
  }
  return
}

// -----

// Sizes, small: 8x768 768 8x768
// Sizes, large: 500x768 768 500x768
func.func @wide_bias_relu(%a: memref<?x768xf32>,
                          %b: memref<768xf32>,
                          %out: memref<?x768xf32>) {
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>,
                       affine_map<(i, j) -> (j)>,
                       affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : memref<?x768xf32>, memref<768xf32>)
      outs(%out : memref<?x768xf32>) {
  ^bb0(%x: f32, %y: f32, %old: f32):
    %zero = arith.constant 0.0 : f32
    %sum = arith.addf %x, %y : f32
    %positive = arith.cmpf ogt, %sum, %zero : f32
    %result = arith.select %positive, %sum, %zero : f32
    linalg.yield %result : f32
  }
  return
}

// -----

// Sizes, small: 8x16 16x16 8x16
// Sizes, large: 500x16 16x16 500x16
func.func @dense(%a: memref<?x16xf32>, %b: memref<16x16xf32>, %out: memref<?x16xf32>) {
  linalg.matmul
      ins(%a, %b : memref<?x16xf32>, memref<16x16xf32>)
      outs(%out : memref<?x16xf32>)
  return
}

// -----

// Sizes, small: 8x128 128x256 8x256
// Sizes, large: 500x128 128x256 500x256
func.func @wide_dense(%a: memref<?x128xf32>,
                      %b: memref<128x256xf32>,
                      %out: memref<?x256xf32>) {
  linalg.matmul
      ins(%a, %b : memref<?x128xf32>, memref<128x256xf32>)
      outs(%out : memref<?x256xf32>)
  return
}

// -----

// The weights are stored row by row.
// Sizes, small: 8x64 32x64 8x32
// Sizes, large: 500x64 32x64 500x32
func.func @dense_i8(%a: memref<?x64xi8>, %b: memref<32x64xi8>, %out: memref<?x32xi32>) {
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (i, k)>,
                                 affine_map<(i, j, k) -> (j, k)>,
                                 affine_map<(i, j, k) -> (i, j)>]
      ins(%a, %b : memref<?x64xi8>, memref<32x64xi8>)
      outs(%out : memref<?x32xi32>)
  return
}

// -----

// Sizes, small: 1x8x8x16 3x3x16 1x6x6x16
// Sizes, large: 1x58x58x16 3x3x16 1x56x56x16
func.func @depthwise(%a: memref<1x?x?x16xf32>,
                     %b: memref<3x3x16xf32>,
                     %out: memref<1x?x?x16xf32>) {
  linalg.depthwise_conv_2d_nhwc_hwc
      ins(%a, %b : memref<1x?x?x16xf32>, memref<3x3x16xf32>)
      outs(%out : memref<1x?x?x16xf32>)
  return
}

// -----

// Sizes, small: 1x8x8x32 3x3x32 1x6x6x32
// Sizes, large: 1x58x58x32 3x3x32 1x56x56x32
func.func @depthwise_i8(%a: memref<1x?x?x32xi8>,
                        %b: memref<3x3x32xi8>,
                        %out: memref<1x?x?x32xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwc
      ins(%a, %b : memref<1x?x?x32xi8>, memref<3x3x32xi8>)
      outs(%out : memref<1x?x?x32xi32>)
  return
}

// -----

// Sizes, small: 1x8x8x3 3x3x3x16 1x6x6x16
// Sizes, large: 1x58x58x3 3x3x3x16 1x56x56x16
func.func @conv(%a: memref<1x?x?x3xf32>,
                %b: memref<3x3x3x16xf32>,
                %out: memref<1x?x?x16xf32>) {
  linalg.conv_2d_nhwc_hwcf
      ins(%a, %b : memref<1x?x?x3xf32>, memref<3x3x3x16xf32>)
      outs(%out : memref<1x?x?x16xf32>)
  return
}

// -----

// Sizes, small: 1x12x12x16 2x2 1x6x6x16
// Sizes, large: 1x112x112x16 2x2 1x56x56x16
func.func @max_pool(%a: memref<1x?x?x16xf32>,
                    %b: memref<2x2xf32>,
                    %out: memref<1x?x?x16xf32>) {
  linalg.pooling_nhwc_max {strides = dense<2> : vector<2xi64>}
      ins(%a, %b : memref<1x?x?x16xf32>, memref<2x2xf32>)
      outs(%out : memref<1x?x?x16xf32>)
  return
}

// -----

// Sizes, small: 1x8x8x32 3x3 1x6x6x32
// Sizes, large: 1x58x58x32 3x3 1x56x56x32
func.func @sum_pool(%a: memref<1x?x?x32xf32>,
                    %b: memref<3x3xf32>,
                    %out: memref<1x?x?x32xf32>) {
  linalg.pooling_nhwc_sum
      ins(%a, %b : memref<1x?x?x32xf32>, memref<3x3xf32>)
      outs(%out : memref<1x?x?x32xf32>)
  return
}
