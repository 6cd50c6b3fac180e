// RUN: mlir-opt %s -split-input-file -convert-ptr-to-spirv -verify-diagnostics

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @below {{'ptr' needs the capability Addresses, which spirv.target_env lacks}}
  func.func private @f(ptr)
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %n: index) {
    // expected-error @below {{'ptr<1>' needs the capability GenericPointer}}
    %q = ptr.cast %p : ptr to ptr<1>
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %n: index) {
    // expected-error @below {{'ptr<99>' has no storage class}}
    %q = ptr.constant #ptr.null : ptr<99>
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %n: index) {
    // expected-error @below {{a cast must be to or from the generic space}}
    %q = ptr.cast %p : ptr to ptr<3>
    ptr.store %q, %p : ptr<3>, ptr
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %n: index) {
    // expected-error @below {{the target cannot store 'i16'}}
    %v = ptr.load %p : ptr -> i16
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %n: index) {
    // expected-error @below {{the target has no 'i64'}}
    %v = ptr.cast_int %p : ptr to i64
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %n: index) {
    // expected-error @below {{there is no heap}}
    ptr.dealloc %p : ptr
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %n: index) {
    // expected-error @below {{a memref is left}}
    %m = ptr.to_memref %p : ptr -> memref<f32>
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %n: index) {
    %c1 = arith.constant 1 : index
    // expected-error @below {{the stack is in #gpu.address_space<private>}}
    %q = ptr.alloca %c1 x f32 : ptr
    ptr.store %q, %p : ptr, ptr
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %n: index) {
    // expected-error @below {{the count must be a 32-bit constant}}
    %q = ptr.alloca %n x f32 : ptr<6>
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %n: index) {
    %c1 = arith.constant 1 : index
    // expected-error @below {{the alignment must be under 2^31}}
    %q = ptr.alloca %c1 x f32 alignment = 0x80000000 : ptr<6>
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  // expected-error @below {{workgroup memory cannot have an initial value}}
  ptr.global @g [1 x i32] : ptr<3> = dense<1> : tensor<1xi32>
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr<4>, %n: index) {
    // expected-error @below {{the storage class is read-only}}
    ptr.store %n, %p : index, ptr<4>
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%m: memref<f32>) {
    // expected-error @below {{a memref is left}}
    %p = ptr.to_ptr %m : memref<f32> -> ptr
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f() {
    // expected-error @below {{its value is neither null nor an address}}
    %p = ptr.constant "somewhere" : ptr
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8, Int64], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %v: i64) {
    // expected-error @below {{an atomic on 'i64' needs the capability Int64Atomics}}
    %old = ptr.atomic_rmw addi %v, %p : i64, ptr
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr<4>, %v: i32) {
    // expected-error @below {{the storage class is read-only}}
    %old, %exchanged = ptr.cmpxchg %p, %v, %v : ptr<4>, i32
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8, Float16], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %v: f16) {
    // expected-error @below {{the target cannot store 'i16'}}
    %old = ptr.atomic_rmw addf %v, %p : f16, ptr
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8, Int16], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr) {
    // expected-error @below {{the target has no atomics on 'vector<2xi16>'}}
    %v = ptr.load %p atomic acquire alignment = 4 : ptr -> vector<2xi16>
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %mask: tensor<4xi1>, %v: tensor<4xf32>) {
    // expected-error @below {{the target has no 'tensor<4xf32>'}}
    ptr.masked_store %v, %p, %mask : tensor<4xf32>, ptr
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %mask: vector<8xi1>, %v: vector<8xf32>) {
    // expected-error @below {{the target has no 'vector<8xf32>'}}
    ptr.masked_store %v, %p, %mask : vector<8xf32>, ptr
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr<4>, %mask: vector<4xi1>, %v: vector<4xf32>) {
    // expected-error @below {{the storage class is read-only}}
    ptr.masked_store %v, %p, %mask : vector<4xf32>, ptr<4>
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  // expected-error @below {{the target has no 'vector<4xptr>'}}
  func.func private @f(vector<4xptr>)
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f() -> ptr<3> {
    %c1 = arith.constant 1 : index
    // expected-error @below {{there is no heap}}
    %q = ptr.alloc %c1 x f32 : ptr<3>
    return %q : ptr<3>
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  // expected-error @below {{a global must be defined}}
  ptr.global external @dynamic [0 x i8] : ptr<3>
  func.func @not_a_kernel() {
    %p = ptr.address_of @dynamic : ptr<3>
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  // expected-error @below {{an initial value has at most 65532 elements}}
  ptr.global @g [65533 x i32] : ptr = dense<1> : tensor<65533xi32>
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  // expected-error @below {{the initial value is not a list of integers or floats}}
  ptr.global @g [1 x i32] : ptr = dense_resource<elided> : tensor<1xi32>
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  // expected-error @below {{a global must be defined}}
  ptr.global @uninitialized [1 x i32] : ptr<4>
}
