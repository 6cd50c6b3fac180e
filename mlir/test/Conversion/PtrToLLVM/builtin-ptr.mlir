// RUN: mlir-opt %s -convert-ptr-to-llvm -convert-func-to-llvm -reconcile-unrealized-casts \
// RUN: | FileCheck %s --implicit-check-not=ptrtoint --implicit-check-not=inttoptr
// RUN: mlir-opt %s -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | FileCheck %s --implicit-check-not=ptrtoint --implicit-check-not=inttoptr
// RUN: mlir-opt %s -convert-ptr-to-llvm=index-bitwidth=32 \
// RUN: | FileCheck %s --check-prefix=INDEX32

// CHECK-LABEL: @constants
func.func @constants() -> (ptr<3>, ptr<1>) {
  // CHECK: %[[NULL:.*]] = llvm.mlir.zero : !llvm.ptr
  // CHECK: llvm.addrspacecast %[[NULL]] : !llvm.ptr to !llvm.ptr<3>
  %0 = ptr.constant #ptr.null : ptr<3>
  // CHECK: %[[ADDRESS:.*]] = llvm.mlir.constant(4096 : i64)
  // CHECK: llvm.inttoptr %[[ADDRESS]] : i64 to !llvm.ptr<1>
  %1 = ptr.constant #ptr.address<4096> : ptr<1>
  return %0, %1 : ptr<3>, ptr<1>
}

// CHECK-LABEL: @accesses
// CHECK-SAME: (%[[P:.*]]: !llvm.ptr<1>, %[[N:.*]]: i32)
func.func @accesses(%p: ptr<1>, %n: i32) -> i1 {
  // CHECK: %[[Q:.*]] = llvm.getelementptr %[[P]][%[[N]]] : {{.*}}, i8
  %q = ptr.ptr_add %p, %n : ptr<1>, i32
  // CHECK: %[[V:.*]] = llvm.load volatile %[[Q]] {alignment = 2 : i64} : !llvm.ptr<1> -> !llvm.ptr
  %v = ptr.load volatile %q alignment = 2 : ptr<1> -> ptr
  // CHECK: llvm.store %[[V]], %[[P]] {nontemporal} : !llvm.ptr, !llvm.ptr<1>
  ptr.store %v, %p nontemporal : ptr, ptr<1>
  // CHECK: %[[CAST:.*]] = llvm.addrspacecast %[[V]] : !llvm.ptr to !llvm.ptr<1>
  %c = ptr.cast %v : ptr to ptr<1>
  // CHECK: llvm.icmp "ule" %[[CAST]], %[[Q]]
  %0 = ptr.cmp ule, %c, %q : ptr<1>
  return %0 : i1
}

// CHECK-LABEL: @same_address_space
// CHECK-NEXT: llvm.return
func.func @same_address_space(%p: ptr<1>) -> ptr<1 : i32> {
  %0 = ptr.cast %p : ptr<1> to ptr<1 : i32>
  return %0 : ptr<1 : i32>
}

// CHECK-LABEL: @integers
// INDEX32-LABEL: @integers
func.func @integers(%p: ptr, %q: ptr) -> (index, i16, ptr) {
  // CHECK: llvm.getelementptr %{{.*}}[1] : {{.*}}, i64
  // CHECK: llvm.ptrtoint
  // INDEX32: llvm.getelementptr %{{.*}}[1] : {{.*}}, i32
  %0 = ptr.type_offset index : index
  // CHECK-COUNT-2: llvm.ptrtoint %{{.*}} : !llvm.ptr to i16
  // CHECK: llvm.sub
  %1 = ptr.ptr_diff %p, %q : ptr -> i16
  // CHECK: llvm.ptrtoint %{{.*}} : !llvm.ptr to i64
  %i = ptr.cast_int %p : ptr to index
  // CHECK: llvm.inttoptr %{{.*}} : i64 to !llvm.ptr
  %2 = ptr.cast_int %i : index to ptr
  return %0, %1, %2 : index, i16, ptr
}

// CHECK-LABEL: @memrefs
func.func @memrefs(%m: memref<?xf32, strided<[1], offset: ?>, 1>, %n: index)
    -> memref<?x?xi8, 1> {
  // CHECK: %[[FIRST:.*]] = llvm.getelementptr %{{.*}}[%{{.*}}] : {{.*}}, f32
  %p = ptr.from_memref first_element %m
      : memref<?xf32, strided<[1], offset: ?>, 1> -> ptr<1>
  // CHECK: llvm.insertvalue %[[FIRST]], %{{.*}}[1]
  %0 = ptr.to_memref %p(%n, %n) : ptr<1> -> memref<?x?xi8, 1>
  return %0 : memref<?x?xi8, 1>
}

// CHECK-LABEL: @atomics
func.func @atomics(%p: ptr) {
  // CHECK: llvm.load %{{.*}} atomic syncscope("agent") acquire invariant {alignment = 4
  %0 = ptr.load %p atomic syncscope("agent") acquire invariant alignment = 4 : ptr -> i32
  // CHECK: llvm.store %{{.*}} atomic release invariant_group {alignment = 4
  ptr.store %0, %p atomic release invariant_group alignment = 4 : i32, ptr
  return
}

// CHECK-LABEL: @static_memref_needs_no_metadata
// CHECK-SAME: (%[[P:.*]]: !llvm.ptr)
func.func @static_memref_needs_no_metadata(%p: ptr) -> memref<4xf32> {
  // CHECK: llvm.insertvalue %[[P]], %{{.*}}[1]
  %0 = ptr.from_ptr %p : ptr -> memref<4xf32>
  return %0 : memref<4xf32>
}

// CHECK-LABEL: llvm.func @llvm_address_space_stays
func.func @llvm_address_space_stays(%p: ptr<#llvm.address_space<1>>) -> i32 {
  // CHECK-NEXT: ptr.load
  %0 = ptr.load %p : ptr<#llvm.address_space<1>> -> i32
  return %0 : i32
}
