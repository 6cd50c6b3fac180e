// RUN: mlir-opt %s -forward-memref-stores | FileCheck %s

func.func private @opaque()
func.func private @keep(memref<4xi32>)

// The store stays, as the caller sees it.
// CHECK-LABEL: func @noalias
//  CHECK-SAME:   %[[V:[a-z0-9]+]]: i32)
// CHECK-COUNT-2: affine.store
//       CHECK:   return %[[V]]
func.func @noalias(%a: memref<4xi32> {llvm.noalias}, %b: memref<4xi32>, %v: i32) -> i32 {
  %zero = arith.constant 0 : i32
  affine.store %v, %a[0] : memref<4xi32>
  affine.store %zero, %b[0] : memref<4xi32>
  call @opaque() : () -> ()
  %x = affine.load %a[0] : memref<4xi32>
  return %x : i32
}

// CHECK-LABEL: func @escaped_noalias
//       CHECK:   affine.load
func.func @escaped_noalias(%a: memref<4xi32> {llvm.noalias}, %v: i32) -> i32 {
  call @keep(%a) : (memref<4xi32>) -> ()
  affine.store %v, %a[0] : memref<4xi32>
  call @opaque() : () -> ()
  %x = affine.load %a[0] : memref<4xi32>
  return %x : i32
}

memref.global "private" constant @table : memref<4xi32> = uninitialized

// CHECK-LABEL: func @uninitialized_constant
//       CHECK:   %[[X:.*]] = affine.load
//       CHECK:   return %[[X]], %[[X]]
func.func @uninitialized_constant() -> (i32, i32) {
  %table = memref.get_global @table : memref<4xi32>
  %x = affine.load %table[1] : memref<4xi32>
  call @opaque() : () -> ()
  %y = affine.load %table[1] : memref<4xi32>
  return %x, %y : i32, i32
}

// CHECK-LABEL: func @wide_vector
//  CHECK-SAME:   %[[V:[a-z0-9]+]]: vector<256xf32>)
//       CHECK:   return %[[V]]
func.func @wide_vector(%m: memref<1024xf32>, %i: index, %v: vector<256xf32>) -> vector<256xf32> {
  vector.store %v, %m[%i] : memref<1024xf32>, vector<256xf32>
  %x = vector.load %m[%i] : memref<1024xf32>, vector<256xf32>
  return %x : vector<256xf32>
}

// Each thread has the same argument, whether or not it aliases another.
// CHECK-LABEL: func @noalias_across_barrier
//       CHECK:   affine.load
func.func @noalias_across_barrier(%a: memref<4xi32> {llvm.noalias}, %v: i32) -> i32 {
  affine.store %v, %a[0] : memref<4xi32>
  gpu.barrier
  %x = affine.load %a[0] : memref<4xi32>
  return %x : i32
}

gpu.module @device {
  func.func private @wait()

  // CHECK-LABEL: func @noalias_across_device_call
  //       CHECK:   affine.load
  func.func @noalias_across_device_call(%a: memref<4xi32> {llvm.noalias}, %v: i32) -> i32 {
    affine.store %v, %a[0] : memref<4xi32>
    func.call @wait() : () -> ()
    %x = affine.load %a[0] : memref<4xi32>
    return %x : i32
  }
}

// CHECK-LABEL: func @dealloc_of_another_argument
//   CHECK-NOT:   affine.load
//       CHECK:   return
func.func @dealloc_of_another_argument(%a: memref<4xi32>, %b: memref<4xi32>, %v: i32) -> i32 {
  affine.store %v, %a[0] : memref<4xi32>
  memref.dealloc %b : memref<4xi32>
  %x = affine.load %a[0] : memref<4xi32>
  return %x : i32
}

// A load does not change what a load of another width sees.
// CHECK-LABEL: func @overlapping_loads
//  CHECK-SAME:   %[[V:[a-z0-9]+]]: i32)
//       CHECK:   %[[WIDE:.*]] = affine.vector_load
//  CHECK-NEXT:   return %[[V]], %[[WIDE]], %[[WIDE]]
func.func @overlapping_loads(%a: memref<4xi32>, %v: i32) -> (i32, vector<4xi32>, vector<4xi32>) {
  affine.store %v, %a[1] : memref<4xi32>
  %wide = affine.vector_load %a[0] : memref<4xi32>, vector<4xi32>
  %x = affine.load %a[1] : memref<4xi32>
  %again = affine.vector_load %a[0] : memref<4xi32>, vector<4xi32>
  return %x, %wide, %again : i32, vector<4xi32>, vector<4xi32>
}

// CHECK-LABEL: func @store_between_overlapping_loads
//       CHECK:   affine.store
//  CHECK-NEXT:   affine.vector_load
//  CHECK-NEXT:   affine.store
//  CHECK-NEXT:   affine.vector_load
func.func @store_between_overlapping_loads(%a: memref<4xi32>, %v: i32, %w: i32) -> (vector<4xi32>, vector<4xi32>) {
  affine.store %v, %a[1] : memref<4xi32>
  %wide = affine.vector_load %a[0] : memref<4xi32>, vector<4xi32>
  affine.store %w, %a[1] : memref<4xi32>
  %again = affine.vector_load %a[0] : memref<4xi32>, vector<4xi32>
  return %wide, %again : vector<4xi32>, vector<4xi32>
}

// CHECK-LABEL: func @dead_across_conditional_store
//  CHECK-NEXT:   scf.if
func.func @dead_across_conditional_store(%a: memref<4xi32>, %v: i32, %w: i32, %c: i1) {
  affine.store %v, %a[0] : memref<4xi32>
  scf.if %c {
    affine.store %w, %a[0] : memref<4xi32>
  }
  affine.store %w, %a[0] : memref<4xi32>
  return
}

// CHECK-LABEL: func @read_after_conditional_store
//  CHECK-NEXT:   affine.store
func.func @read_after_conditional_store(%a: memref<4xi32>, %v: i32, %w: i32, %c: i1) -> i32 {
  affine.store %v, %a[0] : memref<4xi32>
  scf.if %c {
    affine.store %w, %a[0] : memref<4xi32>
  }
  %x = affine.load %a[0] : memref<4xi32>
  affine.store %w, %a[0] : memref<4xi32>
  return %x : i32
}
