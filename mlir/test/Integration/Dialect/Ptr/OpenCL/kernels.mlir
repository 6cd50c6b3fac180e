// REQUIRES: opencl-spirv, spirv-val

// RUN: cat %s | %kernels_to_spirv -o %t.spv
// RUN: spirv-val %t.spv
// RUN: %opencl_runner %t.spv \
// RUN:     --launch matmul 2 3 in:f32:8:iota i64:2 i64:4 \
// RUN:       in:f32:12:iota i64:4 i64:3 out:f32:6:0 i64:2 i64:3 \
// RUN:     --launch strided 1 3x2 in:i32:16:iota i64:2 i64:3 i64:13 i64:-8 i64:-2 \
// RUN:       out:i32:6:0 \
// RUN:     --launch transpose 2x1 2x2 in:f32:8:iota i64:2 i64:4 out:f32:8:0 i64:4 i64:2 \
// RUN:     --launch copies 2 1 in:i32:24:iota i64:4 i64:6 out:i32:12:-1 i64:12 \
// RUN:     --launch reverse_in_global 1 4 out:i32:4:iota \
// RUN:     --launch softplus 1 2 out:f32:2:0,100 \
// RUN:     --launch flags 1 4 in:i8:4:1,0,0,1 out:i8:4:9 \
// RUN: | FileCheck %s

// Kernels on dynamic and strided memrefs, with shared tiles and barriers.

#wg = #gpu.address_space<workgroup>
#private = #gpu.address_space<private>
!block = memref<2x2xf32, strided<[?, 1], offset: ?>>
!padded = memref<2x2xf32, strided<[3, 1]>, #wg>
#target = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8, Int64], []>,
    #spirv.resource_limits<>>

gpu.module @kernels attributes {spirv.target_env = #target} {
  // CHECK: matmul: [42, 48, 54, 114, 136, 158]
  gpu.func @matmul(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %zero = arith.constant 0.0 : f32
    %row = gpu.block_id x
    %column = gpu.thread_id x
    %depth = memref.dim %b, %c0 : memref<?x?xf32>
    %dot = scf.for %k = %c0 to %depth step %c1 iter_args(%sum = %zero) -> f32 {
      %left = memref.load %a[%row, %k] : memref<?x?xf32>
      %right = memref.load %b[%k, %column] : memref<?x?xf32>
      %next = math.fma %left, %right, %sum : f32
      scf.yield %next : f32
    }
    memref.store %dot, %c[%row, %column] : memref<?x?xf32>
    gpu.return
  }

  // The strides are negative.
  // CHECK: strided: [13, 11, 9, 5, 3, 1]
  gpu.func @strided(%in: memref<?x?xi32, strided<[?, ?], offset: ?>>,
                    %out: memref<2x3xi32>) kernel {
    %x = gpu.thread_id x
    %y = gpu.thread_id y
    %v = memref.load %in[%y, %x] : memref<?x?xi32, strided<[?, ?], offset: ?>>
    memref.store %v, %out[%y, %x] : memref<2x3xi32>
    gpu.return
  }

  // Each thread reads what another has put into the tile, which is padded.
  // CHECK: transpose: [0, 4, 1, 5, 2, 6, 3, 7]
  gpu.func @transpose(%in: memref<?x?xf32>, %out: memref<?x?xf32>)
      workgroup(%tile : !padded {llvm.align = 64}) kernel {
    %x = gpu.thread_id x
    %y = gpu.thread_id y
    %block = gpu.block_id x
    %first = affine.apply affine_map<(b) -> (2 * b)>(%block)
    %source = memref.subview %in[0, %first] [2, 2] [1, 1] : memref<?x?xf32> to !block
    %target = memref.subview %out[%first, 0] [2, 2] [1, 1] : memref<?x?xf32> to !block
    %v = memref.load %source[%y, %x] : !block
    memref.store %v, %tile[%y, %x] : !padded
    gpu.barrier
    %w = memref.load %tile[%x, %y] : !padded
    memref.store %w, %target[%y, %x] : !block
    gpu.return
  }

  // From a strided view to workgroup memory, to private memory, and out.
  // CHECK: copies: [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22]
  gpu.func @copies(%in: memref<?x?xi32>, %out: memref<?xi32>)
      workgroup(%tile : memref<2x3xi32, #wg>)
      private(%own : memref<2x3xi32, #private>) kernel {
    %block = gpu.block_id x
    %row = affine.apply affine_map<(b) -> (2 * b)>(%block)
    %first = affine.apply affine_map<(b) -> (6 * b)>(%block)
    %even = memref.subview %in[%row, 0] [2, 3] [1, 2]
        : memref<?x?xi32> to memref<2x3xi32, strided<[?, 2], offset: ?>>
    memref.copy %even, %tile
        : memref<2x3xi32, strided<[?, 2], offset: ?>> to memref<2x3xi32, #wg>
    memref.copy %tile, %own : memref<2x3xi32, #wg> to memref<2x3xi32, #private>
    %flat = memref.collapse_shape %own [[0, 1]]
        : memref<2x3xi32, #private> into memref<6xi32, #private>
    %part = memref.subview %out[%first] [6] [1]
        : memref<?xi32> to memref<6xi32, strided<[1], offset: ?>>
    memref.copy %flat, %part
        : memref<6xi32, #private> to memref<6xi32, strided<[1], offset: ?>>
    gpu.return
  }

  // CHECK: reverse_in_global: [3, 2, 1, 0]
  gpu.func @reverse_in_global(%raw: memref<4xi32>) kernel {
    %m = memref.assume_alignment %raw, 16 : memref<4xi32>
    %t = gpu.thread_id x
    %v = affine.load %m[3 - %t] : memref<4xi32>
    gpu.barrier
    memref.store %v, %m[%t] : memref<4xi32>
    gpu.return
  }

  // CHECK: softplus: [0.6931{{[0-9]*}}, 100]
  gpu.func @softplus(%m: memref<2xf32>) kernel {
    %one = arith.constant 1.0 : f32
    %t = gpu.thread_id x
    %x = memref.load %m[%t] : memref<2xf32>
    %minus = arith.negf %x : f32
    %exp = math.exp %minus : f32
    %sum = arith.addf %one, %exp : f32
    %log = math.log %sum : f32
    %y = arith.addf %x, %log : f32
    memref.store %y, %m[%t] : memref<2xf32>
    gpu.return
  }

  // An i1 takes a byte.
  // CHECK: flags: [0, 1, 1, 0]
  gpu.func @flags(%in: memref<4xi1>, %out: memref<4xi1>) kernel {
    %true = arith.constant true
    %t = gpu.thread_id x
    %flag = memref.load %in[%t] : memref<4xi1>
    %not = arith.xori %flag, %true : i1
    memref.store %not, %out[%t] : memref<4xi1>
    gpu.return
  }
}
