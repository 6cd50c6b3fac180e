// RUN: mlir-opt %s -memref-to-c-pipeline -split-input-file -verify-diagnostics

// expected-error @below {{'func.func' op uses a tensor, which C does not have}}
// expected-note @below {{run -one-shot-bufferize=bufferize-function-boundaries first}}
func.func @tensor_argument(%t: tensor<4xf32>) {
  return
}

// -----

func.func @tensor_value(%i: index) -> f32 {
  // expected-error @below {{'arith.constant' op uses a tensor, which C does not have}}
  // expected-note @below {{run -one-shot-bufferize}}
  %t = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = tensor.extract %t[%i] : tensor<2xf32>
  return %0 : f32
}

// -----

func.func @unused_tensor() {
  %t = tensor.empty() : tensor<2xf32>
  return
}

// -----

// expected-error @below {{its memrefs must be ranked and strided}}
func.func @unranked_definition(%m: memref<*xf32>) attributes {llvm.emit_c_interface} {
  return
}

// -----

func.func private @print(memref<*xf32>)

func.func @unknown_rank(%m: memref<*xf32>) {
  // expected-error @below {{each memref for "print" must be strided, or the cast of a strided one}}
  call @print(%m) : (memref<*xf32>) -> ()
  return
}

// -----

func.func private @_mlir_ciface_taken()

// expected-error @below {{the name '_mlir_ciface_taken' of its C interface is taken}}
func.func @taken() attributes {llvm.emit_c_interface} {
  return
}
