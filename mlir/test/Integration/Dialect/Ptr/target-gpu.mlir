// REQUIRES: host-supports-nvptx, host-supports-amdgpu

// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr -lower-affine \
// RUN:     -convert-scf-to-cf -o %t.mlir

// RUN: mlir-opt %t.mlir -nvvm-attach-target=chip=sm_80 -convert-gpu-to-nvvm \
// RUN:     -reconcile-unrealized-casts -gpu-module-to-binary=format=isa \
// RUN: | sed 's/\\0A/\n/g; s/\\09/ /g' | FileCheck %s --check-prefix=PTX

// RUN: mlir-opt %t.mlir -rocdl-attach-target=chip=gfx90a -convert-gpu-to-rocdl=chipset=gfx90a \
// RUN:     -reconcile-unrealized-casts -gpu-module-to-binary=format=isa \
// RUN: | sed 's/\\0A/\n/g; s/\\09/ /g' | FileCheck %s --check-prefix=AMD

// The assembly of kernels that go through pointers. They are not run.

#wg = #gpu.address_space<workgroup>
#private = #gpu.address_space<private>
!matrix = memref<?x?xf32, #gpu.address_space<global>>

gpu.module @kernels {
  // PTX: .extern .shared .align 16 .b8 __dynamic_shmem[]

  // PTX-LABEL: .entry row_squares(
  //       PTX:   .shared .align 16 .b8 {{.*}}__wg_row_squares_0[1024]
  //       PTX:   ld.global.v4.b32
  //       PTX:   st.shared.v4.b32
  //       PTX:   bar.sync
  //       PTX:   ld.shared.v4.b32
  //       PTX:   atom{{.*}}.global.add.u32

  // AMD-LABEL: row_squares:
  //       AMD:   global_load_dwordx4
  //       AMD:   ds_write_b128
  //       AMD:   s_barrier
  //       AMD:   ds_read_b128
  //       AMD:   global_atomic_add
  //       AMD:   .amdhsa_group_segment_fixed_size 1024
  gpu.func @row_squares(%raw: memref<?x64xi32>, %out: memref<?xi32>)
      workgroup(%tile : memref<4x64xi32, #wg> {llvm.align = 16}) kernel {
    %c0 = arith.constant 0 : index
    %zero = arith.constant 0 : i32
    %in = memref.assume_alignment %raw, 16 : memref<?x64xi32>
    %x = gpu.thread_id x
    %y = gpu.thread_id y
    %block = gpu.block_id y
    %row = affine.apply affine_map<(b, y) -> (4 * b + y)>(%block, %y)
    %column = affine.apply affine_map<(x) -> (4 * x)>(%x)
    %v = vector.load %in[%row, %column] : memref<?x64xi32>, vector<4xi32>
    %squares = arith.muli %v, %v : vector<4xi32>
    vector.store %squares, %tile[%y, %column] : memref<4x64xi32, #wg>, vector<4xi32>
    gpu.barrier
    %isFirst = arith.cmpi eq, %x, %c0 : index
    scf.if %isFirst {
      %total = affine.for %i = 0 to 64 iter_args(%sum = %zero) -> i32 {
        %square = memref.load %tile[%y, %i] : memref<4x64xi32, #wg>
        %next = arith.addi %sum, %square : i32
        affine.yield %next : i32
      }
      memref.atomic_rmw addi %total, %out[%row] : (i32, memref<?xi32>) -> i32
    }
    gpu.return
  }

  // Three pointers and three sizes.
  //   PTX-LABEL: .entry matmul(
  // PTX-COUNT-6:   .param .u64
  //    PTX-NEXT: )
  // PTX-COUNT-2:   ld.global.b32
  //         PTX:   st.global.b32

  //   AMD-LABEL: matmul:
  //     AMD-NOT:   flat_
  //         AMD:   global_store_dword
  gpu.func @matmul(%a: !matrix {ptr.dims = ["m", "k"]}, %b: !matrix {ptr.dims = ["k", "n"]},
                   %c: !matrix {ptr.dims = ["m", "n"]}) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %zero = arith.constant 0.0 : f32
    %row = gpu.block_id x
    %column = gpu.thread_id x
    %depth = memref.dim %b, %c0 : !matrix
    %dot = scf.for %k = %c0 to %depth step %c1 iter_args(%sum = %zero) -> f32 {
      %left = memref.load %a[%row, %k] : !matrix
      %right = memref.load %b[%k, %column] : !matrix
      %product = arith.mulf %left, %right : f32
      %next = arith.addf %sum, %product : f32
      scf.yield %next : f32
    }
    memref.store %dot, %c[%row, %column] : !matrix
    gpu.return
  }

  // PTX-LABEL: .entry other_buffers(
  //       PTX:   .local .align 32 .b8 {{.*}}[4096]
  //       PTX:   ld.shared.b8
  //       PTX:   st.local.b8

  // AMD-LABEL: other_buffers:
  //       AMD:   ds_read_u8
  //       AMD:   buffer_store_byte
  //       AMD:   .amdhsa_group_segment_fixed_size 0
  gpu.func @other_buffers(%out: memref<i8>, %i: index, %j: index)
      private(%own : memref<4096xi8, #private> {llvm.align = 32}) kernel {
    %bytes = gpu.dynamic_shared_memory : memref<?xi8, #wg>
    %v = memref.load %bytes[%i] : memref<?xi8, #wg>
    memref.store %v, %own[%i] : memref<4096xi8, #private>
    %w = memref.load %own[%j] : memref<4096xi8, #private>
    memref.store %w, %out[] : memref<i8>
    gpu.return
  }
}
