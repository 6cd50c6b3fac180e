// DEFINE: %{stress} = mlir-memref-stress --opt mlir-opt --runner mlir-runner \
// DEFINE:     --runtime %mlir_c_runner_utils -j 1

// RUN: %{stress} --count 40 | FileCheck %s
// CHECK: 40 programs: 0 wrong values, 0 crashes, 0 errors

// A pass that fails on the program is found, and the other one is left out.
// RUN: not %{stress} --seed 1 --count 1 --steps 6 --passes=cse,convert-memref-to-emitc \
// RUN: | FileCheck %s --check-prefix=FAULT
// FAULT: seed 1, [convert-memref-to-emitc]: mlir-opt: error:
// FAULT-NEXT: // PASSES: -convert-memref-to-emitc
// FAULT: 1 programs: 0 wrong values, 0 crashes, 1 errors

// RUN: not %{stress} --passes=no-such-pass 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: error: the tools fail on an empty program: {{.*}}no-such-pass
