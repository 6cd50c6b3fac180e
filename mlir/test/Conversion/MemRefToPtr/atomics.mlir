// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr | FileCheck %s

// CHECK-LABEL: gpu.func @kernel
//       CHECK:   %[[P:.*]] = ptr.element_ptr inbounds %arg0, nneg %{{.*}} x f32
//  CHECK-NEXT:   ptr.atomic_rmw addf %arg1, %[[P]]
gpu.module @kernels {
  gpu.func @kernel(%m: memref<8xf32>, %x: f32) kernel {
    %i = gpu.thread_id x
    %old = memref.atomic_rmw addf %x, %m[%i] : (f32, memref<8xf32>) -> f32
    gpu.return
  }
}

// CHECK-LABEL: func @in_one_block
//       CHECK:   scf.if
//  CHECK-NEXT:     %[[FIRST:.*]] = ptr.load %arg0 : ptr -> i32
//  CHECK-NEXT:     scf.while (%[[OLD:.*]] = %[[FIRST]])
//  CHECK-NEXT:       arith.bitcast %[[OLD]]
//  CHECK-NEXT:       math.sqrt
//  CHECK-NEXT:       %[[NEW:.*]] = arith.bitcast
//  CHECK-NEXT:       ptr.cmpxchg %arg0, %[[OLD]], %[[NEW]]
func.func @in_one_block(%m: memref<f32>, %condition: i1) {
  scf.if %condition {
    %old = memref.generic_atomic_rmw %m[] : memref<f32> {
    ^bb0(%x: f32):
      %y = math.sqrt %x : f32
      memref.atomic_yield %y : f32
    }
  }
  return
}

// CHECK-LABEL: func @no_such_atomic
//       CHECK:   memref.atomic_rmw
//       CHECK:   memref.generic_atomic_rmw
func.func @no_such_atomic(%m: memref<i4>, %x: i4) {
  %0 = memref.atomic_rmw addi %x, %m[] : (i4, memref<i4>) -> i4
  %1 = memref.generic_atomic_rmw %m[] : memref<i4> {
  ^bb0(%old: i4):
    memref.atomic_yield %x : i4
  }
  return
}
