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
    // expected-error @below {{an array is only as aligned as its elements}}
    %q = ptr.alloca %c1 x f32 alignment = 64 : ptr<6>
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  // expected-error @below {{a global must be defined, with no initial value}}
  ptr.global @g [1 x i32] : ptr = dense<1> : tensor<1xi32>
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
  func.func @f(%p: ptr) {
    // expected-error @below {{it is atomic}}
    %v = ptr.load %p atomic acquire alignment = 4 : ptr -> i32
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %v: i32) {
    // expected-error @below {{it is atomic}}
    ptr.store %v, %p atomic unordered alignment = 4 : i32, ptr
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %mask: vector<4xi1>, %v: vector<4xf32>) {
    // expected-error @below {{it has no equivalent}}
    ptr.masked_store %v, %p, %mask : vector<4xf32>, ptr
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [Addresses, Kernel, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%p: ptr, %offsets: vector<4xi32>) {
    // expected-error @below {{the target has no 'vector<4xptr>'}}
    %q = ptr.ptr_add %p, %offsets : ptr, vector<4xi32>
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
