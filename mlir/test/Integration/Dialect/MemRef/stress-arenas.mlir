// RUN: mlir-memref-stress --kind=arenas --passes=after-deallocation --count 3 -j 1 \
// RUN:     --opt mlir-opt --runner mlir-runner --runtime %mlir_c_runner_utils \
// RUN: | FileCheck %s

// CHECK: 3 0 3 0 0 0 0 0 total
