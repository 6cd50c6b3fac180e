// LLVM 19. Each "NEW:" comment has text that the migrated file must have.

// NEW: #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"L1" = 4096 : ui32>>
module attributes {dlti.target_system_spec = #dlti.target_system_spec<
    "CPU" : #dlti.target_device_spec<#dlti.dl_entry<"L1", 4096 : ui32>>>} {

// NEW: gpu.module @empty {
gpu.module @empty {}

gpu.module @kernels {
  gpu.func @kernel(%lane: index, %x: f32) kernel {
    // NEW: gpu.printf "%f", %arg1
    gpu.printf "%f" %x : f32
    // NEW: gpu.warp_execute_on_lane_0
    %0 = vector.warp_execute_on_lane_0(%lane)[32] -> (f32) {
      // NEW: gpu.yield
      vector.yield %x : f32
    }
    gpu.return
  }
}

func.func @tensors(%t: tensor<8xf32>, %p: tensor<2x4xf32>, %m: memref<8xf32>,
                   %b: tensor<2x4x4xf32>, %c: tensor<2x2xcomplex<f32>>,
                   %f: tensor<2x3x3x5xf32>, %w: tensor<6x6x5x2xf32>, %x: f32) {
  // NEW: linalg.pack
  %0 = tensor.pack %t inner_dims_pos = [0] inner_tiles = [4] into %p
      : tensor<8xf32> -> tensor<2x4xf32>
  // NEW: linalg.unpack
  %1 = tensor.unpack %p inner_dims_pos = [0] inner_tiles = [4] into %t
      : tensor<2x4xf32> -> tensor<8xf32>
  // NEW: restrict : memref<8xf32> to tensor<8xf32>
  %2 = bufferization.to_tensor %m restrict : memref<8xf32>
  // NEW: (d0, d1, d2, d3) -> (d0, d3, d1)
  %3 = linalg.batch_matmul_transpose_a ins(%b, %b : tensor<2x4x4xf32>, tensor<2x4x4xf32>)
      outs(%b : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  // NEW: (d0, d1, d2, d3) -> (d0, d2, d3)
  %4 = linalg.batch_matmul_transpose_b ins(%b, %b : tensor<2x4x4xf32>, tensor<2x4x4xf32>)
      outs(%b : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  // NEW: linalg.matmul ins(%arg4, %arg4
  %5 = linalg.matmul ins(%c, %c : tensor<2x2xcomplex<f32>>, tensor<2x2xcomplex<f32>>)
      outs(%c : tensor<2x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
  // NEW: fmr(F_4_3)
  %6 = linalg.winograd_filter_transform m(4) r(3) ins(%f : tensor<2x3x3x5xf32>)
      outs(%w : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  // NEW: linalg.map outs(%arg0
  %7 = linalg.map outs(%t : tensor<8xf32>) () { linalg.yield %x : f32 }
  // NEW: linalg.fill ins(%arg7
  %8 = linalg.fill ins(%x : f32) outs(%t : tensor<8xf32>) -> tensor<8xf32>
  return
}

func.func @pooling(%m: memref<1x1x1xf32>, %window: memref<1xf32>) {
  // NEW: linalg.pooling_nwc_max ins
  linalg.pooling_nwc_max_unsigned ins(%m, %window : memref<1x1x1xf32>, memref<1xf32>)
      outs(%m : memref<1x1x1xf32>)
  return
}

func.func @vectors(%v: vector<4xf32>, %x: f32, %scalar: vector<f32>) {
  // NEW: vector.extract %arg2[] : f32 from vector<f32>
  %inserted = vector.insert %scalar, %v[1] : vector<f32> into vector<4xf32>
  // NEW: vector.constant_mask [3]
  %0 = vector.constant_mask [3] : vector<4xi1>
  %1 = vector.mask %0 {
    // NEW: vector.multi_reduction <maximumf>, %arg0, %arg1 [0]
    vector.multi_reduction <maximumf>, %v, %x [0] : vector<4xf32> to f32
  } : vector<4xi1> -> f32
  // NEW: llvm.intr.matrix.transpose
  %2 = vector.flat_transpose %v {rows = 2 : i32, columns = 2 : i32}
      : vector<4xf32> -> vector<4xf32>
  // NEW: llvm.intr.matrix.multiply
  %3 = vector.matrix_multiply %v, %v
      {lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32}
      : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  return
}
}
