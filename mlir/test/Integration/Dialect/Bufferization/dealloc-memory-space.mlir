// RUN: cat %S/Inputs/counting-allocator.mlir %s \
// RUN: | mlir-opt -buffer-deallocation-pipeline -convert-bufferization-to-memref \
// RUN:     -convert-scf-to-cf -finalize-memref-to-llvm=use-generic-functions \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func private @ranked() {
  %c7 = arith.constant 7 : i32
  %0 = memref.alloc() : memref<i32, 1>
  memref.store %c7, %0[] : memref<i32, 1>
  %1 = memref.load %0[] : memref<i32, 1>
  vector.print %1 : i32
  return
}

func.func private @make_unranked() -> memref<*xi32, 1> {
  %0 = memref.alloc() : memref<4xi32, 1>
  %1 = memref.cast %0 : memref<4xi32, 1> to memref<*xi32, 1>
  return %1 : memref<*xi32, 1>
}

func.func private @unranked() {
  %0 = call @make_unranked() : () -> memref<*xi32, 1>
  call @print_live() : () -> ()
  return
}

func.func @main() {
  // CHECK: 7
  call @ranked() : () -> ()
  // CHECK-NEXT: 1
  call @unranked() : () -> ()
  // CHECK-NEXT: 0
  call @print_live() : () -> ()
  return
}
