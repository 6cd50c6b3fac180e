// REQUIRES: opencl-spirv, spirv-val

// RUN: cat %s | %kernels_to_spirv -o %t.spv
// RUN: spirv-val %t.spv
// RUN: %opencl_runner %t.spv \
// RUN:     --launch stack 1 2 out:i32:2:0 \
// RUN:     --launch allocated 1 4 out:i32:4:iota \
// RUN:     --launch generic_tile 1 4 out:i32:4:iota \
// RUN:     --launch dynamic 1 4 out:i32:4:iota local:32 \
// RUN: | FileCheck %s

// Buffers that are declared as for NVVM or ROCDL.

#wg = #gpu.address_space<workgroup>
#target = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8, Int64], []>,
    #spirv.resource_limits<>>

gpu.module @kernels attributes {spirv.target_env = #target} {
  // Each thread has its own stack.
  // CHECK: stack: [0, 1]
  gpu.func @stack(%out: memref<2xi32>) kernel {
    %t = gpu.thread_id x
    %id = arith.index_cast %t : index to i32
    %own = memref.alloca() {alignment = 64} : memref<2xi32>
    affine.for %i = 0 to 2 {
      affine.store %id, %own[%i] : memref<2xi32>
    }
    gpu.barrier
    %v = memref.load %own[%t] : memref<2xi32>
    memref.store %v, %out[%t] : memref<2xi32>
    gpu.return
  }

  // CHECK: allocated: [3, 2, 1, 0]
  gpu.func @allocated(%m: memref<4xi32>) kernel {
    %tile = memref.alloc() : memref<4xi32, #wg>
    %t = gpu.thread_id x
    %v = memref.load %m[%t] : memref<4xi32>
    memref.store %v, %tile[%t] : memref<4xi32, #wg>
    gpu.barrier
    %w = affine.load %tile[3 - %t] : memref<4xi32, #wg>
    memref.store %w, %m[%t] : memref<4xi32>
    memref.dealloc %tile : memref<4xi32, #wg>
    gpu.return
  }

  // CHECK: generic_tile: [3, 2, 1, 0]
  gpu.func @generic_tile(%m: memref<4xi32>) workgroup(%tile : memref<4xi32>) kernel {
    %t = gpu.thread_id x
    %v = memref.load %m[%t] : memref<4xi32>
    memref.store %v, %tile[%t] : memref<4xi32>
    gpu.barrier
    %w = affine.load %tile[3 - %t] : memref<4xi32>
    memref.store %w, %m[%t] : memref<4xi32>
    gpu.return
  }

  // CHECK: dynamic: [3, 2, 1, 0]
  gpu.func @dynamic(%m: memref<4xi32>) kernel {
    %c16 = arith.constant 16 : index
    %bytes = gpu.dynamic_shared_memory : memref<?xi8, #wg>
    %tile = memref.view %bytes[%c16][] : memref<?xi8, #wg> to memref<4xi32, #wg>
    %t = gpu.thread_id x
    %v = memref.load %m[%t] : memref<4xi32>
    memref.store %v, %tile[%t] : memref<4xi32, #wg>
    gpu.barrier
    %w = affine.load %tile[3 - %t] : memref<4xi32, #wg>
    memref.store %w, %m[%t] : memref<4xi32>
    gpu.return
  }
}
