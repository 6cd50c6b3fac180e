// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -split-input-file -verify-diagnostics

// expected-error @below {{invalid 'bufferization.buffer_layout' on argument 0: memref layout mismatch}}
// expected-error @below {{failed to bufferize op}}
func.func private @wrong_rank(
    tensor<4xf32> {bufferization.buffer_layout = affine_map<(i, j) -> (j, i)>})

// -----

// expected-error @below {{on argument 1: an unranked tensor takes no layout}}
// expected-error @below {{failed to bufferize op}}
func.func private @unranked(
    index, tensor<*xf32> {bufferization.buffer_layout = affine_map<(i) -> (i)>})
