// RUN: mlir-opt %s -forward-memref-stores -mlir-pass-statistics -o /dev/null 2>&1 \
// RUN: | FileCheck %s
// REQUIRES: asserts

//      CHECK: ForwardMemRefStores
// CHECK-NEXT:   (S) 1 constant-loads
// CHECK-NEXT:   (S) 2 dead-buffers
// CHECK-NEXT:   (S) 3 dead-stores
// CHECK-NEXT:   (S) 2 forwarded-loads
// CHECK-NEXT:   (S) 1 merged-loads
// CHECK-NEXT:   (S) 1 removed-copies

memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>

func.func @all(%arg: memref<i32>) -> (i32, i32) {
  %table = memref.get_global @table : memref<2xi32>
  %constant = affine.load %table[1] : memref<2xi32>
  %first = affine.load %arg[] : memref<i32>
  %merged = affine.load %arg[] : memref<i32>

  %a = memref.alloc() : memref<2xi32>
  %b = memref.alloc() : memref<2xi32>
  affine.store %constant, %a[0] : memref<2xi32>
  affine.store %merged, %a[1] : memref<2xi32>
  memref.copy %a, %b : memref<2xi32> to memref<2xi32>
  %x = affine.load %b[0] : memref<2xi32>
  %y = affine.load %b[1] : memref<2xi32>

  affine.store %first, %arg[] : memref<i32>
  affine.store %x, %arg[] : memref<i32>
  return %x, %y : i32, i32
}
