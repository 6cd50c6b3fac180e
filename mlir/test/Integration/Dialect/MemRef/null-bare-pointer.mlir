// RUN: mlir-opt %s -convert-vector-to-llvm -finalize-memref-to-llvm \
// RUN:     -convert-func-to-llvm=use-bare-ptr-memref-call-conv \
// RUN:     -convert-arith-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @print_and_return(%m: memref<4xf32>) -> memref<4xf32> {
  %0 = memref.is_null %m : memref<4xf32>
  vector.print %0 : i1
  return %m : memref<4xf32>
}

func.func @main() {
  %null = memref.null : memref<4xf32>
  %buffer = memref.alloca() : memref<4xf32>
  // CHECK: 1
  %0 = call @print_and_return(%null) : (memref<4xf32>) -> memref<4xf32>
  // CHECK-NEXT: 1
  %1 = call @print_and_return(%0) : (memref<4xf32>) -> memref<4xf32>
  // CHECK-NEXT: 0
  %2 = call @print_and_return(%buffer) : (memref<4xf32>) -> memref<4xf32>
  return
}
