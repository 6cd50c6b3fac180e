// RUN: %python %S/Inputs/long-chain.py | mlir-opt -mem2reg | FileCheck %s

// The values that are computed from a load are no concern of its slot, however
// long their chain is.

// CHECK-LABEL: @chain
// CHECK-NOT: memref
// CHECK: return
