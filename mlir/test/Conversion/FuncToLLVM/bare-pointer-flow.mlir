// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:     -convert-func-to-llvm=use-bare-ptr-memref-call-conv | FileCheck %s
// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:     -convert-func-to-llvm=use-bare-ptr-memref-call-conv -expand-realloc \
// RUN: | FileCheck %s

// CHECK-LABEL: @grown
//       CHECK:   alloc{{.*}}llvm.aligned_alloc
func.func @grown(%old: memref<4xf32>) -> memref<8xf32> {
  %m = memref.realloc %old {alignment = 64} : memref<4xf32> to memref<8xf32>
  return %m : memref<8xf32>
}

// -----

func.func private @elsewhere(memref<f32>)

// CHECK-LABEL: @given_away
//       CHECK:   memref.alloc() {alignment = 64 : i64, llvm.aligned_alloc}
//       CHECK:   memref.alloc() {alignment = 64 : i64} :
func.func @given_away() {
  %given = memref.alloc() {alignment = 64} : memref<f32>
  call @elsewhere(%given) : (memref<f32>) -> ()
  %lent = memref.alloc() {alignment = 64} : memref<f32>
  call @elsewhere(%lent) : (memref<f32>) -> ()
  memref.dealloc %lent : memref<f32>
  return
}

// -----

func.func private @release_later(%m: memref<f32>, %owned: i1) {
  %token, %value = async.execute -> !async.value<memref<f32>> {
    async.yield %m : memref<f32>
  }
  %result = async.await %value : !async.value<memref<f32>>
  bufferization.dealloc (%result : memref<f32>) if (%owned)
  return
}

// CHECK-LABEL: @wrapped
//       CHECK:   memref.alloc() {alignment = 64 : i64, llvm.aligned_alloc}
func.func @wrapped(%owned: i1) {
  %m = memref.alloc() {alignment = 64} : memref<f32>
  call @release_later(%m, %owned) : (memref<f32>, i1) -> ()
  return
}

// -----

func.func @returns_a_view(%n: index) -> memref<f32> {
  %pool = memref.alloc() : memref<8xi8>
  // expected-error @below {{a caller in another module cannot free a bare pointer to this view}}
  %view = memref.view %pool[%n][] : memref<8xi8> to memref<f32>
  return %view : memref<f32>
}

// -----

func.func private @release(%m: memref<f32>) {
  memref.dealloc %m : memref<f32>
  return
}

// CHECK-LABEL: @through_assumptions
//       CHECK:   memref.alloc() {alignment = 64 : i64} :
//       CHECK:   memref.alloc() {alignment = 64 : i64, llvm.aligned_alloc}
func.func @through_assumptions() {
  %kept = memref.alloc() {alignment = 64} : memref<f32>
  %given = memref.alloc() {alignment = 64} : memref<f32>
  %distinct:2 = memref.distinct_objects %kept, %given : memref<f32>, memref<f32>
  %aligned = memref.assume_alignment %distinct#1, 64 : memref<f32>
  call @release(%aligned) : (memref<f32>) -> ()
  memref.dealloc %distinct#0 : memref<f32>
  return
}
