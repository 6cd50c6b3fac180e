// RUN: mlir-opt %s -generate-runtime-verification -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts -o %t
// DEFINE: %{run} = mlir-runner %t -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_c_runner_utils -e

// A failed assertion calls this. Unlike libc's, it flushes the message.
llvm.func @exit(i32)
llvm.func @abort() {
  %status = llvm.mlir.constant(1 : i32) : i32
  llvm.call @exit(%status) : (i32) -> ()
  llvm.unreachable
}

// RUN: not %{run} load | FileCheck %s --check-prefix=LOAD
func.func @load() {
  %c0 = arith.constant 0 : index
  %size = arith.constant 4 : index
  %null = memref.null(%size) : memref<?xf32>
  // LOAD: ^ access through a null memref
  // LOAD-NEXT: Location: loc({{.*}}:[[@LINE+1]]:
  %0 = memref.load %null[%c0] : memref<?xf32>
  return
}

// RUN: not %{run} store | FileCheck %s --check-prefix=STORE
func.func @store() {
  %c0 = arith.constant 0 : index
  %value = arith.constant 1.0 : f32
  %size = arith.constant 4 : index
  %null = memref.null(%size) : memref<?xf32>
  // STORE: ^ access through a null memref
  // STORE-NEXT: Location: loc({{.*}}:[[@LINE+1]]:
  memref.store %value, %null[%c0] : memref<?xf32>
  return
}

// RUN: not %{run} atomic | FileCheck %s --check-prefix=ATOMIC
func.func @atomic() {
  %c0 = arith.constant 0 : index
  %value = arith.constant 1.0 : f32
  %size = arith.constant 4 : index
  %null = memref.null(%size) : memref<?xf32>
  // ATOMIC: ^ access through a null memref
  // ATOMIC-NEXT: Location: loc({{.*}}:[[@LINE+1]]:
  %0 = memref.atomic_rmw addf %value, %null[%c0] : (f32, memref<?xf32>) -> f32
  return
}

// RUN: not %{run} rank_zero | FileCheck %s --check-prefix=RANK_ZERO
func.func @rank_zero() {
  %scalar = memref.null : memref<f32>
  // RANK_ZERO: ^ access through a null memref
  // RANK_ZERO-NEXT: Location: loc({{.*}}:[[@LINE+1]]:
  %0 = memref.load %scalar[] : memref<f32>
  return
}

// RUN: not %{run} copy_from | FileCheck %s --check-prefix=COPY_FROM
func.func @copy_from() {
  %size = arith.constant 4 : index
  %null = memref.null(%size) : memref<?xf32>
  %buffer = memref.alloca(%size) : memref<?xf32>
  // COPY_FROM: ^ copy from a null memref
  // COPY_FROM-NEXT: Location: loc({{.*}}:[[@LINE+1]]:
  memref.copy %null, %buffer : memref<?xf32> to memref<?xf32>
  return
}

// RUN: not %{run} copy_to | FileCheck %s --check-prefix=COPY_TO
func.func @copy_to() {
  %size = arith.constant 4 : index
  %null = memref.null(%size) : memref<?xf32>
  %buffer = memref.alloca(%size) : memref<?xf32>
  // COPY_TO: ^ copy to a null memref
  // COPY_TO-NEXT: Location: loc({{.*}}:[[@LINE+1]]:
  memref.copy %buffer, %null : memref<?xf32> to memref<?xf32>
  return
}

// RUN: not %{run} unranked_copy | FileCheck %s --check-prefix=UNRANKED_COPY
func.func @unranked_copy() {
  %size = arith.constant 4 : index
  %null = memref.null(%size) : memref<?xf32>
  %buffer = memref.alloca(%size) : memref<?xf32>
  %0 = memref.cast %null : memref<?xf32> to memref<*xf32>
  %1 = memref.cast %buffer : memref<?xf32> to memref<*xf32>
  // UNRANKED_COPY: ^ copy from a null memref
  // UNRANKED_COPY-NEXT: Location: loc({{.*}}:[[@LINE+1]]:
  memref.copy %0, %1 : memref<*xf32> to memref<*xf32>
  return
}

// RUN: %{run} valid | FileCheck %s --check-prefix=VALID
func.func @valid() {
  %c0 = arith.constant 0 : index
  %null = memref.null(%c0) : memref<2x?xf32>
  %empty = memref.alloca(%c0) : memref<2x?xf32>
  memref.copy %null, %empty : memref<2x?xf32> to memref<2x?xf32>
  %0 = memref.cast %null : memref<2x?xf32> to memref<*xf32>
  %1 = memref.cast %empty : memref<2x?xf32> to memref<*xf32>
  memref.copy %1, %0 : memref<*xf32> to memref<*xf32>

  %value = arith.constant 7.0 : f32
  %from = memref.alloca() : memref<f32>
  %to = memref.alloca() : memref<f32>
  memref.store %value, %from[] : memref<f32>
  memref.copy %from, %to : memref<f32> to memref<f32>
  %2 = memref.load %to[] : memref<f32>
  // VALID: 7
  vector.print %2 : f32
  return
}
