#target = #spirv.target_env<
    #spirv.vce<v1.4, [Addresses, GenericPointer, Kernel, Int8, Int64], []>,
    #spirv.resource_limits<>>
!shared = ptr<#gpu.address_space<workgroup>>
!private = ptr<#gpu.address_space<private>>

gpu.module @kernels attributes {spirv.target_env = #target} {
  ptr.global "private" @tile [16 x f32] : !shared

  gpu.func @kernel(%p: ptr, %n: index) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    %size = ptr.type_offset vector<3xf32> : index
    %q = ptr.ptr_add %p, %size : ptr, index
    %v = ptr.load volatile %q alignment = 4 : ptr -> f32
    %tile = ptr.address_of @tile : !shared
    %generic = ptr.cast %tile : !shared to ptr<1>
    %moved = ptr.ptr_add %generic, %n : ptr<1>, index
    %back = ptr.cast %moved : ptr<1> to !shared
    ptr.store %v, %back nontemporal : f32, !shared

    %c2 = arith.constant 2 : index
    %slot = ptr.alloca %c2 x ptr : !private
    %address = ptr.cast_int %q : ptr to i64
    %again = ptr.cast_int %address : i64 to ptr
    %null = ptr.constant #ptr.null : ptr
    %below = ptr.cmp ult, %again, %p : ptr
    %either = arith.select %below, %null, %again : ptr
    ptr.store %either, %slot : ptr, !private
    %distance = ptr.ptr_diff %either, %p : ptr -> index
    ptr.store %distance, %p : index, ptr
    gpu.return
  }
}
