// REQUIRES: opencl-spirv, spirv-val

// RUN: cat %s | %kernels_to_spirv -o %t.spv
// RUN: spirv-val %t.spv
// RUN: %opencl_runner %t.spv \
// RUN:     --launch transfer 1 2 in:f32:6:iota i64:6 out:f32:8:9 i64:7 \
// RUN:     --launch column 1 1 in:f32:12:iota i64:3 i64:4 out:f32:4:9 \
// RUN:     --launch masked 1 1 out:i32:8:iota i64:3 \
// RUN:     --launch indirect 1 1 in:f32:8:iota in:i32:4:6,1000000,0,3 out:f32:4:9 out:f32:8:0 \
// RUN:     --launch compress 1 1 in:i32:4:5,0,0,8 out:i32:4:9 \
// RUN:     --launch wide 1 1 out:i32:9:iota \
// RUN: | FileCheck %s

// Vector accesses, of which some lanes are masked off or out of bounds.

#target = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8, Int64, Vector16], []>,
    #spirv.resource_limits<>>

gpu.module @kernels attributes {spirv.target_env = #target} {
  // The input has 6 elements, and the output 7.
  // CHECK: transfer: [0, 1, 2, 3, 4, 5, -1, 9]
  gpu.func @transfer(%in: memref<?xf32>, %out: memref<?xf32>) kernel {
    %pad = arith.constant -1.0 : f32
    %t = gpu.thread_id x
    %i = affine.apply affine_map<(t) -> (4 * t)>(%t)
    %v = vector.transfer_read %in[%i], %pad : memref<?xf32>, vector<4xf32>
    vector.transfer_write %v, %out[%i] : vector<4xf32>, memref<?xf32>
    gpu.return
  }

  // CHECK: column: [1, 5, 9, -1]
  gpu.func @column(%in: memref<?x?xf32>, %out: memref<4xf32>) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %pad = arith.constant -1.0 : f32
    %v = vector.transfer_read %in[%c0, %c1], %pad {permutation_map = affine_map<(i, j) -> (i)>}
        : memref<?x?xf32>, vector<4xf32>
    vector.transfer_write %v, %out[%c0] {in_bounds = [true]} : vector<4xf32>, memref<4xf32>
    gpu.return
  }

  // CHECK: masked: [0, 5, 6, 7, -1, 5, 6, 7]
  gpu.func @masked(%m: memref<8xi32>, %n: index) kernel {
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %others = arith.constant dense<-1> : vector<4xi32>
    %some = vector.create_mask %n : vector<4xi1>
    %all = vector.constant_mask [4] : vector<4xi1>
    %v = vector.maskedload %m[%c5], %some, %others
        : memref<8xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
    vector.maskedstore %m[%c1], %all, %v : memref<8xi32>, vector<4xi1>, vector<4xi32>
    gpu.return
  }

  // CHECK: indirect: [6, -1, 0, 3]
  // CHECK: indirect: [30, 0, 0, 40, 0, 0, 10, 0]
  gpu.func @indirect(%in: memref<8xf32>, %positions: memref<4xi32>,
                     %gathered: memref<4xf32>, %scattered: memref<8xf32>) kernel {
    %c0 = arith.constant 0 : index
    %limit = arith.constant dense<8> : vector<4xi32>
    %others = arith.constant dense<-1.0> : vector<4xf32>
    %values = arith.constant dense<[10.0, 20.0, 30.0, 40.0]> : vector<4xf32>
    %i = vector.load %positions[%c0] : memref<4xi32>, vector<4xi32>
    %mask = arith.cmpi ult, %i, %limit : vector<4xi32>
    %v = vector.gather %in[%c0] [%i], %mask, %others
        : memref<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    vector.store %v, %gathered[%c0] : memref<4xf32>, vector<4xf32>
    vector.scatter %scattered[%c0] [%i], %mask, %values
        : memref<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
    gpu.return
  }

  // CHECK: compress: [5, 8, 9, 9]
  gpu.func @compress(%in: memref<4xi32>, %out: memref<4xi32>) kernel {
    %c0 = arith.constant 0 : index
    %zero = arith.constant dense<0> : vector<4xi32>
    %v = vector.load %in[%c0] : memref<4xi32>, vector<4xi32>
    %mask = arith.cmpi ne, %v, %zero : vector<4xi32>
    vector.compressstore %out[%c0], %mask, %v : memref<4xi32>, vector<4xi1>, vector<4xi32>
    gpu.return
  }

  // CHECK: wide: [1, 2, 3, 4, 5, 6, 7, 8, 8]
  gpu.func @wide(%m: memref<9xi32>) kernel {
    %v = affine.vector_load %m[1] : memref<9xi32>, vector<8xi32>
    affine.vector_store %v, %m[0] : memref<9xi32>, vector<8xi32>
    gpu.return
  }
}
