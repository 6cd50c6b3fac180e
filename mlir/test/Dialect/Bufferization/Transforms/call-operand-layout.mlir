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

func.func private @callee(tensor<2xi32>)

func.func @other_memory_space() {
  %t = bufferization.alloc_tensor() {memory_space = 1} : tensor<2xi32>
  // expected-error @below {{cannot pass 'memref<2xi32, 1>' as 'memref<2xi32>'}}
  // expected-error @below {{failed to bufferize op}}
  call @callee(%t) : (tensor<2xi32>) -> ()
  return
}
