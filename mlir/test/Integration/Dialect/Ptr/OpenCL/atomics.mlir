// REQUIRES: opencl-spirv, spirv-val

// RUN: cat %s | %kernels_to_spirv -o %t.spv
// RUN: spirv-val %t.spv
// RUN: %opencl_runner %t.spv \
// RUN:     --launch row_squares 2x2 4x2 in:i32:128:iota i64:4 i64:32 out:i32:4:0 i64:4 \
// RUN:     --launch all_i8 9 7 in:i8:63:3,-5,7,9 out:i8:12:13 \
// RUN:     --launch all_i16 9 7 in:i16:63:3,-5,7,9 out:i16:12:13 \
// RUN:     --launch all_i32 9 7 in:i32:63:3,-5,7,9 out:i32:12:13 \
// RUN:     --launch all_i64 9 7 in:i64:63:3,-5,7,9 out:i64:12:13 \
// RUN:     --launch all_f32 8 8 in:f32:64:2,-0.5 i64:64 out:f32:7:1 \
// RUN:     --launch all_f32 1 1 in:f32:1:nan i64:1 out:f32:7:1 \
// RUN:     --launch all_f32 1 1 in:f32:1:1 i64:1 out:f32:7:nan \
// RUN:     --launch all_f32 1 1 in:f32:1:0 i64:1 out:f32:7:-0 \
// RUN:     --launch all_f32 1 1 in:f32:1:-0 i64:1 out:f32:7:0 \
// RUN:     --launch all_f64 8 8 in:f64:64:2,-0.5 i64:64 out:f64:7:1 \
// RUN:     --launch tickets 4 4 in:f32:1:0 out:i32:16:0 \
// RUN:     --launch histogram 2 8 in:i32:16:0,1,1,3 out:i32:4:0 \
// RUN:     --launch generic 4 8 out:f32:1:1 \
// RUN:     --launch exchange 1 1 out:i8:4:1,2,3,4 out:i32:1:5 out:i32:5:0 \
// RUN: | FileCheck %s

// Many threads update the same elements.

#wg = #gpu.address_space<workgroup>
#private = #gpu.address_space<private>
#target = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8, Int64, Int16, Int64Atomics, Float64], []>,
    #spirv.resource_limits<>>

gpu.module @kernels attributes {spirv.target_env = #target} {
  // Vector loads, a shared tile, a barrier, and an atomic across blocks.
  // CHECK: row_squares: [10416, 74928, 204976, 400560]
  gpu.func @row_squares(%in: memref<?x?xi32>, %out: memref<?xi32>)
      workgroup(%tile : memref<2x16xi32, #wg>) kernel {
    %c0 = arith.constant 0 : index
    %zero = arith.constant 0 : i32
    %x = gpu.thread_id x
    %y = gpu.thread_id y
    %globalX = gpu.global_id x
    %row = gpu.global_id y
    %column = affine.apply affine_map<(x) -> (4 * x)>(%globalX)
    %slot = affine.apply affine_map<(x) -> (4 * x)>(%x)
    %v = vector.load %in[%row, %column] : memref<?x?xi32>, vector<4xi32>
    %squares = arith.muli %v, %v : vector<4xi32>
    vector.store %squares, %tile[%y, %slot] : memref<2x16xi32, #wg>, vector<4xi32>
    gpu.barrier
    %isFirst = arith.cmpi eq, %x, %c0 : index
    scf.if %isFirst {
      %total = affine.for %i = 0 to 16 iter_args(%sum = %zero) -> i32 {
        %square = memref.load %tile[%y, %i] : memref<2x16xi32, #wg>
        %next = arith.addi %sum, %square : i32
        affine.yield %next : i32
      }
      memref.atomic_rmw addi %total, %out[%row] : (i32, memref<?xi32>) -> i32
    }
    gpu.return
  }

  // CHECK: all_i8: [-28, 1, 13, -5, -5, 3, -27, -1, 4, 13, 13, 13]
  gpu.func @all_i8(%in: memref<63xi8>, %out: memref<12xi8>) kernel {
    %t = gpu.global_id x
    %v = memref.load %in[%t] : memref<63xi8>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %c6 = arith.constant 6 : index
    %c7 = arith.constant 7 : index
    %c8 = arith.constant 8 : index
    memref.atomic_rmw addi %v, %out[%c0] : (i8, memref<12xi8>) -> i8
    memref.atomic_rmw andi %v, %out[%c1] : (i8, memref<12xi8>) -> i8
    memref.atomic_rmw maxs %v, %out[%c2] : (i8, memref<12xi8>) -> i8
    memref.atomic_rmw maxu %v, %out[%c3] : (i8, memref<12xi8>) -> i8
    memref.atomic_rmw mins %v, %out[%c4] : (i8, memref<12xi8>) -> i8
    memref.atomic_rmw minu %v, %out[%c5] : (i8, memref<12xi8>) -> i8
    memref.atomic_rmw muli %v, %out[%c6] : (i8, memref<12xi8>) -> i8
    memref.atomic_rmw ori %v, %out[%c7] : (i8, memref<12xi8>) -> i8
    memref.atomic_rmw xori %v, %out[%c8] : (i8, memref<12xi8>) -> i8
    gpu.return
  }

  // CHECK: all_i16: [228, 1, 13, -5, -5, 3, -26651, -1, 4, 13, 13, 13]
  gpu.func @all_i16(%in: memref<63xi16>, %out: memref<12xi16>) kernel {
    %t = gpu.global_id x
    %v = memref.load %in[%t] : memref<63xi16>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %c6 = arith.constant 6 : index
    %c7 = arith.constant 7 : index
    %c8 = arith.constant 8 : index
    memref.atomic_rmw addi %v, %out[%c0] : (i16, memref<12xi16>) -> i16
    memref.atomic_rmw andi %v, %out[%c1] : (i16, memref<12xi16>) -> i16
    memref.atomic_rmw maxs %v, %out[%c2] : (i16, memref<12xi16>) -> i16
    memref.atomic_rmw maxu %v, %out[%c3] : (i16, memref<12xi16>) -> i16
    memref.atomic_rmw mins %v, %out[%c4] : (i16, memref<12xi16>) -> i16
    memref.atomic_rmw minu %v, %out[%c5] : (i16, memref<12xi16>) -> i16
    memref.atomic_rmw muli %v, %out[%c6] : (i16, memref<12xi16>) -> i16
    memref.atomic_rmw ori %v, %out[%c7] : (i16, memref<12xi16>) -> i16
    memref.atomic_rmw xori %v, %out[%c8] : (i16, memref<12xi16>) -> i16
    gpu.return
  }

  // CHECK: all_i32: [228, 1, 13, -5, -5, 3, 1921226725, -1, 4, 13, 13, 13]
  gpu.func @all_i32(%in: memref<63xi32>, %out: memref<12xi32>) kernel {
    %t = gpu.global_id x
    %v = memref.load %in[%t] : memref<63xi32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %c6 = arith.constant 6 : index
    %c7 = arith.constant 7 : index
    %c8 = arith.constant 8 : index
    memref.atomic_rmw addi %v, %out[%c0] : (i32, memref<12xi32>) -> i32
    memref.atomic_rmw andi %v, %out[%c1] : (i32, memref<12xi32>) -> i32
    memref.atomic_rmw maxs %v, %out[%c2] : (i32, memref<12xi32>) -> i32
    memref.atomic_rmw maxu %v, %out[%c3] : (i32, memref<12xi32>) -> i32
    memref.atomic_rmw mins %v, %out[%c4] : (i32, memref<12xi32>) -> i32
    memref.atomic_rmw minu %v, %out[%c5] : (i32, memref<12xi32>) -> i32
    memref.atomic_rmw muli %v, %out[%c6] : (i32, memref<12xi32>) -> i32
    memref.atomic_rmw ori %v, %out[%c7] : (i32, memref<12xi32>) -> i32
    memref.atomic_rmw xori %v, %out[%c8] : (i32, memref<12xi32>) -> i32
    gpu.return
  }

  // CHECK: all_i64: [228, 1, 13, -5, -5, 3, -572013998941956123, -1, 4, 13, 13, 13]
  gpu.func @all_i64(%in: memref<63xi64>, %out: memref<12xi64>) kernel {
    %t = gpu.global_id x
    %v = memref.load %in[%t] : memref<63xi64>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %c6 = arith.constant 6 : index
    %c7 = arith.constant 7 : index
    %c8 = arith.constant 8 : index
    memref.atomic_rmw addi %v, %out[%c0] : (i64, memref<12xi64>) -> i64
    memref.atomic_rmw andi %v, %out[%c1] : (i64, memref<12xi64>) -> i64
    memref.atomic_rmw maxs %v, %out[%c2] : (i64, memref<12xi64>) -> i64
    memref.atomic_rmw maxu %v, %out[%c3] : (i64, memref<12xi64>) -> i64
    memref.atomic_rmw mins %v, %out[%c4] : (i64, memref<12xi64>) -> i64
    memref.atomic_rmw minu %v, %out[%c5] : (i64, memref<12xi64>) -> i64
    memref.atomic_rmw muli %v, %out[%c6] : (i64, memref<12xi64>) -> i64
    memref.atomic_rmw ori %v, %out[%c7] : (i64, memref<12xi64>) -> i64
    memref.atomic_rmw xori %v, %out[%c8] : (i64, memref<12xi64>) -> i64
    gpu.return
  }

  // CHECK: all_f32: [49, 1, 2, 2, -0.5, -0.5, {{2|-0.5}}]
  // The new value is NaN, and then the old one.
  // CHECK: all_f32: [{{-?nan}}, {{-?nan}}, {{-?nan}}, 1, {{-?nan}}, 1, {{-?nan}}]
  // CHECK: all_f32: [{{-?nan}}, {{-?nan}}, {{-?nan}}, 1, {{-?nan}}, 1, 1]
  // Zeros of both signs.
  // CHECK: all_f32: [0, -0, 0, 0, -0, -0, 0]
  // CHECK: all_f32: [0, -0, 0, 0, -0, -0, -0]
  gpu.func @all_f32(%in: memref<?xf32>, %out: memref<7xf32>) kernel {
    %t = gpu.global_id x
    %v = memref.load %in[%t] : memref<?xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %c6 = arith.constant 6 : index
    memref.atomic_rmw addf %v, %out[%c0] : (f32, memref<7xf32>) -> f32
    memref.atomic_rmw mulf %v, %out[%c1] : (f32, memref<7xf32>) -> f32
    memref.atomic_rmw maximumf %v, %out[%c2] : (f32, memref<7xf32>) -> f32
    memref.atomic_rmw maxnumf %v, %out[%c3] : (f32, memref<7xf32>) -> f32
    memref.atomic_rmw minimumf %v, %out[%c4] : (f32, memref<7xf32>) -> f32
    memref.atomic_rmw minnumf %v, %out[%c5] : (f32, memref<7xf32>) -> f32
    memref.atomic_rmw assign %v, %out[%c6] : (f32, memref<7xf32>) -> f32
    gpu.return
  }

  // CHECK: all_f64: [49, 1, 2, 2, -0.5, -0.5, {{2|-0.5}}]
  gpu.func @all_f64(%in: memref<?xf64>, %out: memref<7xf64>) kernel {
    %t = gpu.global_id x
    %v = memref.load %in[%t] : memref<?xf64>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %c6 = arith.constant 6 : index
    memref.atomic_rmw addf %v, %out[%c0] : (f64, memref<7xf64>) -> f64
    memref.atomic_rmw mulf %v, %out[%c1] : (f64, memref<7xf64>) -> f64
    memref.atomic_rmw maximumf %v, %out[%c2] : (f64, memref<7xf64>) -> f64
    memref.atomic_rmw maxnumf %v, %out[%c3] : (f64, memref<7xf64>) -> f64
    memref.atomic_rmw minimumf %v, %out[%c4] : (f64, memref<7xf64>) -> f64
    memref.atomic_rmw minnumf %v, %out[%c5] : (f64, memref<7xf64>) -> f64
    memref.atomic_rmw assign %v, %out[%c6] : (f64, memref<7xf64>) -> f64
    gpu.return
  }

  // Each thread gets another old value.
  // CHECK: tickets: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  gpu.func @tickets(%counter: memref<f32>, %taken: memref<16xi32>) kernel {
    %step = arith.constant 1.0 : f32
    %one = arith.constant 1 : i32
    %old = memref.atomic_rmw addf %step, %counter[] : (f32, memref<f32>) -> f32
    %number = arith.fptosi %old : f32 to i32
    %ticket = arith.index_cast %number : i32 to index
    memref.atomic_rmw addi %one, %taken[%ticket] : (i32, memref<16xi32>) -> i32
    gpu.return
  }

  // Atomics in private, workgroup and global memory.
  // CHECK: histogram: [8, 16, 0, 8]
  gpu.func @histogram(%in: memref<16xi32>, %out: memref<4xi32>)
      workgroup(%bins : memref<8xi32, #wg>)
      private(%weight : memref<i32, #private>) kernel {
    %c4 = arith.constant 4 : index
    %zero = arith.constant 0 : i32
    %one = arith.constant 1 : i32
    %t = gpu.thread_id x
    %id = gpu.global_id x
    memref.store %zero, %bins[%t] : memref<8xi32, #wg>
    memref.store %one, %weight[] : memref<i32, #private>
    memref.atomic_rmw addi %one, %weight[] : (i32, memref<i32, #private>) -> i32
    %two = memref.load %weight[] : memref<i32, #private>
    gpu.barrier
    %v = memref.load %in[%id] : memref<16xi32>
    %bin = arith.index_cast %v : i32 to index
    memref.atomic_rmw addi %two, %bins[%bin] : (i32, memref<8xi32, #wg>) -> i32
    gpu.barrier
    %hasBin = arith.cmpi ult, %t, %c4 : index
    scf.if %hasBin {
      %count = memref.load %bins[%t] : memref<8xi32, #wg>
      memref.atomic_rmw addi %count, %out[%t] : (i32, memref<4xi32>) -> i32
    }
    gpu.return
  }

  // CHECK: generic: [97]
  gpu.func @generic(%m: memref<f32>) kernel {
    %three = arith.constant 3.0 : f32
    %result = memref.generic_atomic_rmw %m[] : memref<f32> {
    ^bb0(%old: f32):
      %new = arith.addf %old, %three : f32
      memref.atomic_yield %new : f32
    }
    gpu.return
  }

  // CHECK: exchange: [1, 2, 7, 4]
  // CHECK: exchange: [1]
  // CHECK: exchange: [3, 7, 1, 0, 7]
  gpu.func @exchange(%bytes: ptr, %word: ptr, %out: memref<5xi32>) kernel {
    %c2 = arith.constant 2 : index
    %three = arith.constant 3 : i8
    %seven = arith.constant 7 : i8
    %five = arith.constant 5 : i32
    %byte = ptr.ptr_add %bytes, %c2 : ptr, index
    %a, %didA = ptr.cmpxchg %byte, %three, %seven : ptr, i8
    %b, %didB = ptr.cmpxchg %byte, %three, %three : ptr, i8
    %wideA = arith.extui %a : i8 to i32
    %wideB = arith.extui %b : i8 to i32
    %flagA = arith.extui %didA : i1 to i32
    %flagB = arith.extui %didB : i1 to i32
    %c, %didC = ptr.cmpxchg %word, %five, %wideB : ptr, i32
    %loaded = ptr.load %word atomic acquire alignment = 4 : ptr -> i32
    ptr.store %flagA, %word atomic seq_cst alignment = 4 : i32, ptr
    affine.store %wideA, %out[0] : memref<5xi32>
    affine.store %wideB, %out[1] : memref<5xi32>
    affine.store %flagA, %out[2] : memref<5xi32>
    affine.store %flagB, %out[3] : memref<5xi32>
    affine.store %loaded, %out[4] : memref<5xi32>
    gpu.return
  }
}
