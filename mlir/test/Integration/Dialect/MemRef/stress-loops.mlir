// The lowered programs print what the interpreter says that they do.

// RUN: mlir-memref-stress --kind=loops --opt mlir-opt --runner mlir-runner \
// RUN:     --runtime %mlir_c_runner_utils --count 16 -j 1 | FileCheck %s

// CHECK: 16 {{[0-9]+}} {{[1-9][0-9]*}} 0 0 0 0 0 total

// Programs share a module, on any route.
// RUN: mlir-memref-stress --kind=aliases --opt mlir-opt --runner mlir-runner \
// RUN:     --runtime %mlir_c_runner_utils --route=ptr --passes=affine-scalrep \
// RUN:     --count 4 -j 1 | FileCheck %s --check-prefix=PTR
// PTR: 4 {{[0-9]+}} {{[1-9]}} 0 0 0 0 0 total
