// RUN: mlir-opt %s -forward-memref-stores | FileCheck %s

// Another thread may store to memory in this space between the barriers.
// CHECK-LABEL: func @across_barriers
//       CHECK:   ptr.load
//       CHECK:   gpu.barrier
//       CHECK:   ptr.load
func.func @across_barriers(%n: index) -> (i64, i64) {
  %p = ptr.alloca %n x i64 : ptr<3>
  %before = ptr.load %p : ptr<3> -> i64
  gpu.barrier
  gpu.barrier
  %after = ptr.load %p : ptr<3> -> i64
  return %before, %after : i64, i64
}
