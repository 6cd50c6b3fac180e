// RUN: mlir-opt %s -split-input-file -convert-ptr-to-emitc -verify-diagnostics

// expected-error @below {{cannot be converted: its resource has 0 bytes instead of 16}}
ptr.global @elided [4 x i32] : ptr = dense_resource<__elided__> : tensor<4xi32>

// -----

// expected-error @below {{cannot be converted: its value is not numbers}}
ptr.global @text [1 x !emitc.opaque<"T">] : ptr = dense<"a"> : tensor<1x!emitc.opaque<"T">>
