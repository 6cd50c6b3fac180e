// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:     -one-shot-bufferize="bufferize-function-boundaries \
// RUN:         function-boundary-type-conversion=identity-layout-map" \
// RUN: | FileCheck %s

func.func private @callee(tensor<2xi32>)

// CHECK-LABEL: func @static_offset
//       CHECK:   %[[SLICE:.*]] = memref.subview
//       CHECK:   %[[COPY:.*]] = memref.alloc
//       CHECK:   memref.copy %[[SLICE]], %[[COPY]]
//       CHECK:   call @callee(%[[COPY]])
func.func @static_offset(%t: tensor<6xi32>) {
  %slice = tensor.extract_slice %t[3] [2] [1] : tensor<6xi32> to tensor<2xi32>
  call @callee(%slice) : (tensor<2xi32>) -> ()
  return
}

// CHECK-LABEL: func @prefix
//   CHECK-NOT:   memref.copy
//       CHECK:   call @callee
func.func @prefix(%t: tensor<6xi32>) {
  %slice = tensor.extract_slice %t[0] [2] [1] : tensor<6xi32> to tensor<2xi32>
  call @callee(%slice) : (tensor<2xi32>) -> ()
  return
}

// -----

func.func private @callee(tensor<*xi32>)

func.func @unranked_in_other_memory_space() {
  %t = bufferization.alloc_tensor() {memory_space = 1} : tensor<2xi32>
  %unranked = tensor.cast %t : tensor<2xi32> to tensor<*xi32>
  // expected-error @below {{cannot pass 'memref<*xi32, 1>' as 'memref<*xi32>'}}
  // expected-error @below {{failed to bufferize op}}
  call @callee(%unranked) : (tensor<*xi32>) -> ()
  return
}

// -----

func.func private @callee(
    tensor<2xi32> {bufferization.buffer_layout = strided<[2], offset: ?>})

func.func @no_copy_has_the_layout(%t: tensor<2xi32>) {
  // expected-error @below {{cannot pass 'memref<2xi32>' as 'memref<2xi32, strided<[2], offset: ?>>'}}
  // expected-error @below {{failed to bufferize op}}
  call @callee(%t) : (tensor<2xi32>) -> ()
  return
}
