// RUN: mlir-opt %s -finalize-memref-to-llvm | FileCheck %s

// CHECK-LABEL: @only_known_strides_do_not_wrap
func.func @only_known_strides_do_not_wrap(
    %negative: memref<4xf32, strided<[-2], offset: 6>>,
    %dynamic: memref<4xf32, strided<[?], offset: ?>>,
    %positive: memref<4xf32, strided<[2], offset: ?>>, %i: index) {
  // CHECK: llvm.mul %{{.*}} overflow<nsw> :
  // CHECK: llvm.getelementptr inbounds %
  %0 = memref.load %negative[%i] : memref<4xf32, strided<[-2], offset: 6>>
  // CHECK: llvm.mul %{{.*}} overflow<nsw> :
  // CHECK: llvm.getelementptr inbounds %
  memref.store %0, %dynamic[%i] : memref<4xf32, strided<[?], offset: ?>>
  // CHECK: llvm.mul %{{.*}} overflow<nsw, nuw> :
  // CHECK: llvm.getelementptr inbounds|nuw %
  memref.store %0, %positive[%i] : memref<4xf32, strided<[2], offset: ?>>
  return
}
