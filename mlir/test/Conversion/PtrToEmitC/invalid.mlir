// RUN: mlir-opt %s -split-input-file -convert-ptr-to-emitc -verify-diagnostics

// expected-error @below {{cannot be converted: C++ has no type 'memref<?xf32>'}}
// expected-note @below {{run -ptr-calling-convention and -convert-memref-to-ptr first}}
func.func private @memref(memref<?xf32>)

// -----

// expected-error @below {{its name must be a C++ identifier}}
ptr.global @layer.weight [4 x f32] : ptr

// -----

func.func @half() {
  // expected-error @below {{cannot be converted: C++ has no type 'f16'}}
  %size = ptr.type_offset f16 : index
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

// expected-error @below {{'ptr<#test.freeable>' is not a plain address}}
func.func private @fat(ptr<#test.freeable>)

// -----

// expected-error @below {{C++ has no type 'ptr<#test.freeable>'}}
%size = ptr.type_offset ptr<#test.freeable> : index
