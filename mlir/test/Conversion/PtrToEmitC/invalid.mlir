// RUN: mlir-opt %s -split-input-file -convert-ptr-to-emitc -verify-diagnostics

// expected-error @below {{cannot be converted: C++ has no type 'memref<?xf32>'}}
// expected-note @below {{run -ptr-calling-convention and -convert-memref-to-ptr first}}
func.func private @memref(memref<?xf32>)

// -----

// expected-error @below {{its name must be a C++ identifier}}
ptr.global @layer.weight [4 x f32] : ptr

// -----

func.func @extended() {
  // expected-error @below {{cannot be converted: C++ has no type 'f80'}}
  %size = ptr.type_offset f80 : index
  return
}

// -----

func.func @region() {
  // expected-error @below {{has no equivalent in EmitC}}
  // expected-note @below {{run -convert-scf-to-cf first}}
  scf.execute_region {
    scf.yield
  }
  return
}

// -----

// expected-error @below {{cannot be converted: its value is not dense}}
ptr.global @sparse [4 x i32] : ptr = sparse<[[1]], [5]> : tensor<4xi32>

// -----

func.func @atomic_load(%p: ptr) {
  // expected-error @below {{cannot be converted: it is atomic}}
  %v = ptr.load %p atomic acquire alignment = 4 : ptr -> i32
  return
}

// -----

func.func @atomic_store(%p: ptr, %v: i32) {
  // expected-error @below {{cannot be converted: it is atomic}}
  ptr.store %v, %p atomic unordered alignment = 4 : i32, ptr
  return
}

// -----

func.func @masked(%p: ptr, %mask: tensor<4xi1>, %v: tensor<4xf32>) {
  // expected-error @below {{has no equivalent in EmitC}}
  ptr.masked_store %v, %p, %mask : tensor<4xf32>, ptr
  return
}

// -----

func.func @pointers(%p: ptr, %offsets: tensor<4xi64>) {
  // expected-error @below {{cannot be converted: C++ has no type 'tensor<4xptr>'}}
  %q = ptr.ptr_add %p, %offsets : ptr, tensor<4xi64>
  return
}

// -----

func.func @constant() {
  // expected-error @below {{its value is neither null nor an address}}
  %p = ptr.constant "somewhere" : ptr
  return
}

// -----

func.func @unsigned_loop(%n: i32) {
  // expected-error @below {{cannot be converted: its bounds are unsigned}}
  // expected-note @below {{run -convert-scf-to-cf first}}
  scf.for unsigned %i = %n to %n step %n : i32 {
  }
  return
}

// -----

// expected-error @below {{'ptr<#test.freeable>' is not a plain address}}
func.func private @fat(ptr<#test.freeable>)

// -----

// expected-error @below {{C++ has no type 'ptr<#test.freeable>'}}
%size = ptr.type_offset ptr<#test.freeable> : index
