// RUN: mlir-opt %s -split-input-file -convert-memref-to-ptr \
// RUN: | FileCheck %s --implicit-check-not=memref.copy
// RUN: mlir-opt %s -split-input-file -pass-pipeline="builtin.module(func.func(convert-memref-to-ptr))" \
// RUN: | FileCheck %s --check-prefix=NESTED --implicit-check-not=strided_copy

// A pass on a function adds nothing to the module.
// NESTED: ptr.memcpy

// CHECK-LABEL: func @contiguous
//   CHECK-NOT:   scf.
//       CHECK:   ptr.memcpy
//   CHECK-NOT:   scf.
//       CHECK:   return
func.func @contiguous(%a: memref<?x?xf32>, %b: memref<?x?xf32, 1>) {
  memref.copy %a, %b : memref<?x?xf32> to memref<?x?xf32, 1>
  return
}

// -----

!tail = memref<7xf32, strided<[1], offset: 1>>
!head = memref<7xf32, strided<[1]>>

// CHECK-LABEL: func @shift
//       CHECK:   ptr.cmp ule
//       CHECK:   scf.if
//       CHECK:     ptr.memcpy
//       CHECK:   else
//       CHECK:     call @strided_copy_f32_in_order_1
func.func @shift(%a: memref<8xf32>) {
  %tail = memref.subview %a[1] [7] [1] : memref<8xf32> to !tail
  %head = memref.subview %a[0] [7] [1] : memref<8xf32> to !head
  memref.copy %tail, %head : !tail to !head
  return
}

// -----

!inside = memref<4x4x3xf32, strided<[18, 3, 1], offset: 21>>

// CHECK-LABEL: func @padding
//   CHECK-DAG:   %[[ROWS:.*]] = arith.constant 4 : index
//   CHECK-DAG:   %[[LENGTH:.*]] = arith.constant 12 : index
//   CHECK-NOT:   scf.if
//       CHECK:   scf.for %{{.*}} to %[[ROWS]]
//   CHECK-NOT:     scf.for
//       CHECK:     ptr.memcpy %{{.*}}, %{{.*}}, %[[LENGTH]] x f32
func.func @padding(%image: memref<4x4x3xf32> {llvm.noalias}, %inside: !inside) {
  memref.copy %image, %inside : memref<4x4x3xf32> to !inside
  return
}

// -----

!any = memref<?x?xf32, strided<[?, ?], offset: ?>>

//       CHECK: func private @[[COPY:strided_copy_f32_atnxn_nxnxn_nxnxn]]({{.*}}#llvm.linkage<internal>
//       CHECK: func @shared
// CHECK-COUNT-2: call @[[COPY]](
func.func @shared(%a: !any, %b: !any) {
  memref.copy %a, %b : !any to !any
  memref.copy %b, %a : !any to !any
  return
}

// -----

!column = memref<8xf32, strided<[4]>>

// Only a region that -convert-scf-to-cf can split gets loops.
// CHECK-LABEL: func @regions
//       CHECK:   memref.alloca_scope
//       CHECK:     scf.for
//       CHECK:   affine.for
//   CHECK-NOT:     scf.for
//       CHECK:     call @strided_copy
//       CHECK:   linalg.generic
//   CHECK-NOT:     scf.for
//       CHECK:     call @strided_copy
func.func @regions(%a: !column, %b: memref<8xf32>, %x: tensor<f32>) -> tensor<f32> {
  memref.alloca_scope {
    memref.copy %a, %b : !column to memref<8xf32>
  }
  affine.for %i = 0 to 2 {
    memref.copy %a, %b : !column to memref<8xf32>
  }
  %y = linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []}
      outs(%x : tensor<f32>) {
  ^bb0(%element: f32):
    memref.copy %a, %b : !column to memref<8xf32>
    linalg.yield %element : f32
  } -> tensor<f32>
  return %y : tensor<f32>
}

// -----

!any = memref<?x?xf32, strided<[?, ?], offset: ?>>

// CHECK-LABEL: gpu.module @kernels
//  CHECK-NEXT:   gpu.func @kernel
//   CHECK-NOT:     scf.if
// CHECK-COUNT-2:   scf.for
//       CHECK:       ptr.load
//  CHECK-NEXT:       ptr.store
gpu.module @kernels {
  gpu.func @kernel(%a: !any, %b: !any) kernel {
    memref.copy %a, %b : !any to !any
    gpu.return
  }
}
