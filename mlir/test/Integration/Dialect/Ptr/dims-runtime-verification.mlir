// RUN: mlir-opt %s -emit-bytecode \
// RUN: | mlir-opt -generate-runtime-verification -test-cf-assert -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void 2>&1 \
// RUN: | FileCheck %s --implicit-check-not=differs
// RUN: mlir-opt %s -generate-runtime-verification -test-cf-assert -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void 2>&1 \
// RUN: | FileCheck %s --implicit-check-not=differs
// RUN: mlir-opt %s -generate-runtime-verification -ptr-calling-convention \
// RUN:     -test-cf-assert -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void 2>&1 \
// RUN: | FileCheck %s --check-prefix=POINTERS

// POINTERS: differs from the other sizes named "k"

func.func @multiply(%a: memref<?x?xf32> {ptr.dims = ["", "k"]},
                    %b: memref<?x?xf32> {ptr.dims = ["k", ""]}) {
  return
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %a = memref.alloca(%c2, %c3) : memref<?x?xf32>
  %b = memref.alloca(%c3, %c3) : memref<?x?xf32>
  call @multiply(%a, %b) : (memref<?x?xf32>, memref<?x?xf32>) -> ()
  // Both the caller and the callee report it.
  // CHECK-COUNT-2: size 0 of argument 1 of @multiply differs from the other sizes named "k"
  call @multiply(%a, %a) : (memref<?x?xf32>, memref<?x?xf32>) -> ()
  return
}
