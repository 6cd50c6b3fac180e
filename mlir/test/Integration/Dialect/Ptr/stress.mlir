// RUN: mlir-memref-stress --opt mlir-opt --runner mlir-runner -j 1 --count 20 \
// RUN:     --runtime %mlir_c_runner_utils --route=ptr | FileCheck %s
// RUN: mlir-memref-stress --opt mlir-opt --translate mlir-translate -j 1 --count 20 \
// RUN:     --cxx %host_cxx --route=cpp | FileCheck %s
// RUN: mlir-memref-stress --opt mlir-opt --translate mlir-translate -j 1 --count 20 \
// RUN:     --cc %host_cc --route=c -O0 --alone 0 | FileCheck %s

// CHECK: 20 programs: 0 wrong values, 0 crashes, 0 errors
