// REQUIRES: opencl-spirv, spirv-val

// RUN: cat %s | %kernels_to_spirv -o %t.spv
// RUN: spirv-val %t.spv
// RUN: %opencl_runner %t.spv \
// RUN:     --launch tables 1 4 out:f32:4:0 out:i64:4:0 out:i8:4:9 out:i32:4:0 \
// RUN:     --launch count 1 1 out:i32:1:0 \
// RUN:     --launch count 1 1 out:i32:1:0 \
// RUN: | FileCheck %s

// Globals with an initial value, in global and in constant memory.

#target = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8, Int64], []>,
    #spirv.resource_limits<>>

gpu.module @kernels attributes {spirv.target_env = #target} {
  memref.global "private" constant @filter : memref<2x2xf32> =
      dense<[[0.25, 0.5], [0.25, -0.0]]> {alignment = 64}
  memref.global "private" constant @steps : memref<4xindex, 4> = dense<[1, -2, 1, 8]>
  memref.global "private" constant @flags : memref<4xi1> = dense<[true, false, false, true]>
  memref.global "private" constant @blob : memref<4xi32> = dense_resource<blob>
  memref.global "private" @calls : memref<i32> = dense<40>

  // CHECK: tables: [0.25, 0.5, 0.25, -0]
  // CHECK: tables: [1, -2, 1, 8]
  // CHECK: tables: [1, 0, 0, 1]
  // CHECK: tables: [1, 2, 3, 4]
  gpu.func @tables(%a: memref<4xf32>, %b: memref<4xindex>, %c: memref<4xi1>,
                   %d: memref<4xi32>) kernel {
    %t = gpu.thread_id x
    %filter = memref.get_global @filter : memref<2x2xf32>
    %steps = memref.get_global @steps : memref<4xindex, 4>
    %flags = memref.get_global @flags : memref<4xi1>
    %blob = memref.get_global @blob : memref<4xi32>
    %weight = affine.load %filter[%t floordiv 2, %t mod 2] : memref<2x2xf32>
    %step = memref.load %steps[%t] : memref<4xindex, 4>
    %flag = memref.load %flags[%t] : memref<4xi1>
    %word = memref.load %blob[%t] : memref<4xi32>
    memref.store %weight, %a[%t] : memref<4xf32>
    memref.store %step, %b[%t] : memref<4xindex>
    memref.store %flag, %c[%t] : memref<4xi1>
    memref.store %word, %d[%t] : memref<4xi32>
    gpu.return
  }

  // CHECK: count: [40]
  // CHECK: count: [41]
  gpu.func @count(%out: memref<i32>) kernel {
    %one = arith.constant 1 : i32
    %calls = memref.get_global @calls : memref<i32>
    %old = memref.atomic_rmw addi %one, %calls[] : (i32, memref<i32>) -> i32
    memref.store %old, %out[] : memref<i32>
    gpu.return
  }
}

{-# dialect_resources: {
  builtin: {blob: "0x0400000001000000020000000300000004000000"}
} #-}
