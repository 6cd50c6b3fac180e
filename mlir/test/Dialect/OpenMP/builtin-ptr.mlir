// RUN: mlir-opt %s -verify-roundtrip | FileCheck %s
// RUN: mlir-opt %s -convert-ptr-to-llvm -convert-openmp-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-translate -mlir-to-llvmir | FileCheck %s --check-prefix=LLVM

// CHECK-LABEL: @atomics
// LLVM-LABEL: @atomics
func.func @atomics(%x: ptr, %v: ptr, %n: i32) {
  // CHECK: omp.atomic.write %{{.*}} = %{{.*}} : ptr, i32
  // LLVM: store atomic i32
  omp.atomic.write %x = %n : ptr, i32
  // CHECK: omp.atomic.read %{{.*}} = %{{.*}} : ptr, ptr, i32
  // LLVM: load atomic i32
  omp.atomic.read %v = %x : ptr, ptr, i32
  // CHECK: omp.atomic.update %{{.*}} : ptr
  // LLVM: atomicrmw add
  omp.atomic.update %x : ptr {
  ^bb0(%old: i32):
    %new = arith.addi %old, %n : i32
    omp.yield(%new : i32)
  }
  return
}

// CHECK-LABEL: @map
// LLVM-LABEL: @map
func.func @map(%p: ptr) {
  // CHECK: omp.map.info var_ptr(%{{.*}} : ptr, i32)
  %0 = omp.map.info var_ptr(%p : ptr, i32) map_clauses(to) capture(ByRef) -> ptr
  omp.target_enter_data map_entries(%0 : ptr)
  return
}
