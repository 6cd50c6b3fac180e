// DEFINE: %{stress} = mlir-memref-stress --kind=copies --opt mlir-opt --count 4 -j 1
// DEFINE: %{runner} = --runner mlir-runner --runtime %mlir_c_runner_utils

// RUN: %{stress} %{runner} | FileCheck %s
// RUN: %{stress} %{runner} --route=ptr --seed 10 | FileCheck %s
// RUN: %{stress} --translate mlir-translate --cc %host_cc --route=c -O1 --seed 20 \
// RUN: | FileCheck %s

// CHECK: 4 programs: 0 wrong values, 0 crashes, 0 errors
