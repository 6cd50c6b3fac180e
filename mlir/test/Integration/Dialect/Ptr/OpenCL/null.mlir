// REQUIRES: opencl-spirv, spirv-val

// RUN: cat %s | %kernels_to_spirv -o %t.spv
// RUN: spirv-val %t.spv
// RUN: %opencl_runner %t.spv \
// RUN:     --launch in_workgroup 1 2 out:i8:2:9 out:i8:2:9 out:i8:2:9 \
// RUN:     --launch in_private 1 2 out:i8:2:9 out:i8:2:9 out:i8:2:9 \
// RUN:     --launch from_host 1 1 null out:i8:2:9 \
// RUN:     --launch from_host 1 1 in:f32:4:0 out:i8:2:9 \
// RUN: | FileCheck %s

// Null differs from every buffer in each storage class, and stays null in casts.

#wg = #gpu.address_space<workgroup>
#private = #gpu.address_space<private>
#target = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8, Int64, GenericPointer], []>,
    #spirv.resource_limits<>>

gpu.module @kernels attributes {spirv.target_env = #target} {
  // CHECK: in_workgroup: [0, 1]
  // CHECK: in_workgroup: [0, 1]
  // CHECK: in_workgroup: [0, 1]
  gpu.func @in_workgroup(%own: memref<2xi1>, %generic: memref<2xi1>, %back: memref<2xi1>)
      workgroup(%buffer : memref<4xf32, #wg>) kernel {
    %c0 = arith.constant 0 : index
    %t = gpu.thread_id x
    %isFirst = arith.cmpi eq, %t, %c0 : index
    %null = memref.null : memref<4xf32, #wg>
    %a = arith.select %isFirst, %buffer, %null : memref<4xf32, #wg>
    %b = memref.memory_space_cast %a : memref<4xf32, #wg> to memref<4xf32, 1>
    %c = func.call @in_workgroup_from_generic(%b) : (memref<4xf32, 1>) -> i1
    %aIsNull = memref.is_null %a : memref<4xf32, #wg>
    %bIsNull = func.call @is_null(%b) : (memref<4xf32, 1>) -> i1
    memref.store %aIsNull, %own[%t] : memref<2xi1>
    memref.store %bIsNull, %generic[%t] : memref<2xi1>
    memref.store %c, %back[%t] : memref<2xi1>
    gpu.return
  }

  func.func private @in_workgroup_from_generic(%m: memref<4xf32, 1>) -> i1 {
    %cast = memref.memory_space_cast %m : memref<4xf32, 1> to memref<4xf32, #wg>
    %isNull = memref.is_null %cast : memref<4xf32, #wg>
    return %isNull : i1
  }

  // CHECK: in_private: [0, 1]
  // CHECK: in_private: [0, 1]
  // CHECK: in_private: [0, 1]
  gpu.func @in_private(%own: memref<2xi1>, %generic: memref<2xi1>, %back: memref<2xi1>)
      private(%buffer : memref<4xf32, #private>) kernel {
    %c0 = arith.constant 0 : index
    %t = gpu.thread_id x
    %isFirst = arith.cmpi eq, %t, %c0 : index
    %null = memref.null : memref<4xf32, #private>
    %a = arith.select %isFirst, %buffer, %null : memref<4xf32, #private>
    %b = memref.memory_space_cast %a : memref<4xf32, #private> to memref<4xf32, 1>
    %c = func.call @in_private_from_generic(%b) : (memref<4xf32, 1>) -> i1
    %aIsNull = memref.is_null %a : memref<4xf32, #private>
    %bIsNull = func.call @is_null(%b) : (memref<4xf32, 1>) -> i1
    memref.store %aIsNull, %own[%t] : memref<2xi1>
    memref.store %bIsNull, %generic[%t] : memref<2xi1>
    memref.store %c, %back[%t] : memref<2xi1>
    gpu.return
  }

  func.func private @in_private_from_generic(%m: memref<4xf32, 1>) -> i1 {
    %cast = memref.memory_space_cast %m : memref<4xf32, 1> to memref<4xf32, #private>
    %isNull = memref.is_null %cast : memref<4xf32, #private>
    return %isNull : i1
  }

  // CHECK: from_host: [1, 1]
  // CHECK: from_host: [0, 0]
  gpu.func @from_host(%m: memref<4xf32>, %out: memref<2xi1>) kernel {
    %own = memref.is_null %m : memref<4xf32>
    %cast = memref.memory_space_cast %m : memref<4xf32> to memref<4xf32, 1>
    %generic = func.call @is_null(%cast) : (memref<4xf32, 1>) -> i1
    affine.store %own, %out[0] : memref<2xi1>
    affine.store %generic, %out[1] : memref<2xi1>
    gpu.return
  }

  func.func private @is_null(%m: memref<4xf32, 1>) -> i1 {
    %isNull = memref.is_null %m : memref<4xf32, 1>
    return %isNull : i1
  }
}
