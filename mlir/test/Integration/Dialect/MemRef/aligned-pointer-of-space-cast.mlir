// REQUIRES: target=x86_64{{.*}}
// RUN: mlir-opt %s -expand-strided-metadata \
// RUN:   -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A pointer in address space 271 has 32 bits, so the cast changes its value.

func.func @main() {
  %c32 = arith.constant 32 : index
  %buffer = memref.alloca() : memref<2xi32>
  %cast = memref.memory_space_cast %buffer : memref<2xi32> to memref<2xi32, 271>
  %pointer = memref.extract_aligned_pointer_as_index %cast : memref<2xi32, 271> -> index
  %high_bits = arith.shrui %pointer, %c32 : index
  // CHECK: 0
  vector.print %high_bits : index
  return
}
