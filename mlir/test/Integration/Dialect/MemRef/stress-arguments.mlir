// LLVM uses the facts about the arguments, and the values stay the same.

// RUN: mlir-memref-stress --kind=arguments --passes=specialize-memref-arguments \
// RUN:     --opt mlir-opt --runner mlir-runner --runtime %mlir_c_runner_utils \
// RUN:     -O3 --count 4 -j 1 | FileCheck %s

// CHECK: 4 {{[0-9]}} {{[1-9]}} 0 0 0 0 0 total
