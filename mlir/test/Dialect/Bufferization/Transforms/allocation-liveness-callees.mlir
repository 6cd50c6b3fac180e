// RUN: mlir-opt %s -optimize-allocation-liveness \
// RUN: | FileCheck %s --check-prefixes=CHECK,MODULE
// RUN: mlir-opt %s -pass-pipeline='builtin.module(func.func(optimize-allocation-liveness))' \
// RUN: | FileCheck %s --check-prefixes=CHECK,NESTED

memref.global "private" @slot : memref<memref<f32>> = uninitialized

func.func private @other_work()
func.func private @use_address(index)

func.func private @keep(%m: memref<f32>) {
  %slot = memref.get_global @slot : memref<memref<f32>>
  memref.store %m, %slot[] : memref<memref<f32>>
  return
}

func.func private @keep_indirectly(%m: memref<f32>) {
  call @keep(%m) : (memref<f32>) -> ()
  return
}

func.func private @read(%m: memref<f32>) {
  %x = memref.load %m[] : memref<f32>
  return
}

func.func private @address(%m: memref<f32>) -> index {
  %address = memref.extract_aligned_pointer_as_index %m : memref<f32> -> index
  return %address : index
}

// CHECK-LABEL: func @kept
//       CHECK:   memref.load {{.*}} : memref<f32>
//  CHECK-NEXT:   memref.dealloc
func.func @kept() -> f32 {
  %m = memref.alloc() : memref<f32>
  call @keep_indirectly(%m) : (memref<f32>) -> ()
  %slot = memref.get_global @slot : memref<memref<f32>>
  %again = memref.load %slot[] : memref<memref<f32>>
  %x = memref.load %again[] : memref<f32>
  memref.dealloc %m : memref<f32>
  return %x : f32
}

// CHECK-LABEL: func @returned_as_integer
//       CHECK:   call @use_address
//  CHECK-NEXT:   memref.dealloc
func.func @returned_as_integer(%offset: index) {
  %m = memref.alloc() : memref<f32>
  %address = call @address(%m) : (memref<f32>) -> index
  %sum = arith.addi %address, %offset : index
  call @use_address(%sum) : (index) -> ()
  memref.dealloc %m : memref<f32>
  return
}

// CHECK-LABEL: func @only_read
//       CHECK:   call @read
// MODULE-NEXT:   memref.dealloc
//  CHECK-NEXT:   call @other_work
// NESTED-NEXT:   memref.dealloc
//  CHECK-NEXT:   memref.store
func.func @only_read(%x: f32, %out: memref<f32>) {
  %m = memref.alloc() : memref<f32>
  call @read(%m) : (memref<f32>) -> ()
  call @other_work() : () -> ()
  memref.store %x, %out[] : memref<f32>
  memref.dealloc %m : memref<f32>
  return
}
