// RUN: mlir-opt %s -verify-roundtrip | FileCheck %s

// CHECK-LABEL: @constants
func.func @constants() {
  // CHECK: %null = ptr.constant #ptr.null : ptr
  %0 = ptr.constant #ptr.null : ptr
  // CHECK: ptr.constant #ptr.null : ptr<#gpu.address_space<workgroup>>
  %1 = ptr.constant #ptr.null : ptr<#gpu.address_space<workgroup>>
  // CHECK: %address = ptr.constant #ptr.address<4096> : ptr<1>
  %2 = ptr.constant #ptr.address<0x1000> : ptr<1>
  // CHECK: ptr.constant #ptr.address<18446744073709551615> : ptr
  %3 = ptr.constant #ptr.address<0xFFFFFFFFFFFFFFFF> : ptr
  return
}

// CHECK-LABEL: @arithmetic
func.func @arithmetic(%p: ptr<1>, %n: i32) {
  // CHECK: ptr.type_offset ptr : index
  %size = ptr.type_offset ptr : index
  // CHECK: ptr.ptr_add %{{.*}}, %{{.*}} : ptr<1>, i32
  %q = ptr.ptr_add %p, %n : ptr<1>, i32
  // CHECK: ptr.ptr_diff %{{.*}}, %{{.*}} : ptr<1> -> index
  %d = ptr.ptr_diff %q, %p : ptr<1> -> index
  // CHECK: ptr.cmp uge, %{{.*}}, %{{.*}} : ptr<1>
  %c = ptr.cmp uge, %q, %p : ptr<1>
  // CHECK: ptr.cast %{{.*}} : ptr<1> to ptr
  %g = ptr.cast %p : ptr<1> to ptr
  // CHECK: ptr.cast_int %{{.*}} : ptr to index
  %i = ptr.cast_int %g : ptr to index
  // CHECK: ptr.cast_int %{{.*}} : i32 to ptr
  %r = ptr.cast_int %n : i32 to ptr
  return
}

// CHECK-LABEL: @accesses
func.func @accesses(%p: ptr) {
  // CHECK: ptr.load %{{.*}} : ptr -> ptr<1>
  %a = ptr.load %p : ptr -> ptr<1>
  // CHECK: ptr.load volatile %{{.*}} nontemporal alignment = 4 : ptr -> vector<4xf32>
  %b = ptr.load volatile %p alignment = 4 nontemporal : ptr -> vector<4xf32>
  // CHECK: ptr.store %{{.*}}, %{{.*}} : ptr<1>, ptr
  ptr.store %a, %p : ptr<1>, ptr
  // CHECK: ptr.store volatile %{{.*}}, %{{.*}} nontemporal alignment = 1 : vector<4xf32>, ptr
  ptr.store volatile %b, %p nontemporal alignment = 1 : vector<4xf32>, ptr
  return
}

// CHECK-LABEL: @memrefs
func.func @memrefs(%m: memref<*xf32, 1>, %n: index) {
  // CHECK: ptr.from_memref %{{.*}} : memref<*xf32, 1> -> ptr<1>
  %p = ptr.from_memref aligned %m : memref<*xf32, 1> -> ptr<1>
  // CHECK: ptr.from_memref allocated %{{.*}} : memref<*xf32, 1> -> ptr<1>
  %q = ptr.from_memref allocated %m : memref<*xf32, 1> -> ptr<1>
  // CHECK: ptr.from_memref first_element %{{.*}} : memref<*xf32, 1> -> ptr<1>
  %r = ptr.from_memref first_element %m : memref<*xf32, 1> -> ptr<1>
  // CHECK: ptr.to_memref %{{[^ ]*}} : ptr<1> -> memref<4xf32, 1>
  %a = ptr.to_memref %p : ptr<1> -> memref<4xf32, 1>
  // CHECK: ptr.to_memref %{{.*}}(%{{.*}}) [%{{.*}}, %{{.*}}] allocated %{{.*}} : ptr<1> ->
  %b = ptr.to_memref %p(%n)[%n, %n] allocated %q
      : ptr<1> -> memref<?xf32, strided<[?], offset: ?>, 1>
  return
}
