// RUN: mlir-opt %s -split-input-file -finalize-memref-to-llvm -convert-cf-to-llvm \
// RUN: | FileCheck %s --check-prefix=EARLY
// RUN: mlir-opt %s -split-input-file -finalize-memref-to-llvm -convert-cf-to-llvm \
// RUN:     -symbol-dce -convert-func-to-llvm \
// RUN: | FileCheck %s --implicit-check-not=stand_in
// RUN: mlir-opt %s -split-input-file -convert-to-llvm \
// RUN: | FileCheck %s --implicit-check-not=stand_in

// EARLY: llvm.func @malloc.stand_in(i64) -> !llvm.ptr attributes {llvm.stands_in_for = @malloc}
// EARLY: llvm.call @malloc.stand_in

// CHECK-LABEL: llvm.func @allocate
//       CHECK:   llvm.call @malloc(
//       CHECK: llvm.func @malloc(i64) -> !llvm.ptr
func.func @allocate() -> memref<f32> {
  %m = memref.alloc() : memref<f32>
  return %m : memref<f32>
}

func.func private @malloc(index) -> !llvm.ptr

// -----

// CHECK-LABEL: llvm.func @check
//       CHECK:   llvm.call @puts(%{{.*}}) : (!llvm.ptr) -> i32
//       CHECK:   llvm.call @abort()
func.func @check(%c: i1) {
  cf.assert %c, "failed"
  return
}

func.func private @puts(!llvm.ptr) -> i32
func.func private @abort()

// -----

llvm.func @puts(!llvm.ptr) -> i32

// CHECK-LABEL: llvm.func @puts_with_its_result
//       CHECK:   llvm.call @puts(%{{.*}}) : (!llvm.ptr) -> i32
func.func @puts_with_its_result(%c: i1) {
  cf.assert %c, "failed"
  return
}
