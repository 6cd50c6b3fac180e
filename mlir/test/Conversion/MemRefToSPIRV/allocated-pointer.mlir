// RUN: mlir-opt %s -convert-memref-to-spirv | FileCheck %s

!buffer = memref<?xf32, #spirv.storage_class<CrossWorkgroup>>
!view = memref<?xf32, strided<[1], offset: ?>, #spirv.storage_class<CrossWorkgroup>>

module attributes {
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [Kernel, Int64, Addresses], []>, #spirv.resource_limits<>>
} {
  // CHECK-LABEL: func @shifted_view
  //       CHECK:   %[[BASE:.*]] = builtin.unrealized_conversion_cast %arg0
  //       CHECK:   spirv.ConvertPtrToU %[[BASE]] :
  func.func @shifted_view(%m: !buffer, %n: index) -> index {
    %view = memref.reinterpret_cast %m to offset: [%n], sizes: [%n], strides: [1]
        : !buffer to !view
    %0 = memref.extract_allocated_pointer_as_index %view : !view -> index
    return %0 : index
  }
}
