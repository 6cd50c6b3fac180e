// RUN: mlir-opt %s -scf-parallel-loop-tiling=parallel-loop-tile-sizes=-2 -verify-diagnostics

// expected-error @below {{tile size cannot be negative}}
module {}
