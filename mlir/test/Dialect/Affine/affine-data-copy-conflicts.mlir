// RUN: mlir-opt %s -affine-data-copy-generate | FileCheck %s

// CHECK-LABEL: func @other_read
//       CHECK:   affine.load %{{.+}} : memref<8xf32, 1>
//  CHECK-NEXT:   affine.vector_load %{{.+}} : memref<9xf32>
func.func @other_read(%m: memref<9xf32>) {
  affine.for %i = 0 to 8 {
    %0 = affine.load %m[%i] : memref<9xf32>
    %1 = affine.vector_load %m[%i] : memref<9xf32>, vector<2xf32>
  }
  return
}

// CHECK-LABEL: func @other_write
//   CHECK-NOT:   memref.alloc
func.func @other_write(%m: memref<8xf32>, %k: index) {
  affine.for %i = 0 to 8 {
    %0 = affine.load %m[%i] : memref<8xf32>
    memref.store %0, %m[%k] : memref<8xf32>
  }
  return
}

// CHECK-LABEL: func @freed_after_last_access
//  CHECK-SAME: (%[[M:[^:]+]]:
//       CHECK:   affine.store %{{.+}} : memref<1xf32, 1>
//       CHECK:   affine.store %{{.+}}, %[[M]]
//       CHECK:   memref.dealloc %[[M]]
func.func @freed_after_last_access(%m: memref<8xf32>, %value: f32) {
  affine.store %value, %m[0] : memref<8xf32>
  memref.dealloc %m : memref<8xf32>
  return
}

// CHECK-LABEL: func @print
//       CHECK:   memref.alloc
func.func @print(%m: memref<8xi32>) {
  affine.for %i = 0 to 8 {
    vector.print %i : index
    %x = affine.load %m[1] : memref<8xi32>
    vector.print %x : i32
  }
  return
}
