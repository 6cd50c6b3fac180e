// RUN: mlir-opt %s -test-emulate-narrow-int="memref-load-bitwidth=8" -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @dense
//  CHECK-NEXT:   memref.alloc() : memref<4xi8>
//  CHECK-NEXT:   memref.copy
func.func @dense(%source: memref<2x4xi4, strided<[4, 1]>>) {
  %m = memref.alloc() : memref<2x4xi4, strided<[4, 1]>>
  memref.copy %source, %m : memref<2x4xi4, strided<[4, 1]>> to memref<2x4xi4, strided<[4, 1]>>
  return
}

// -----

func.func @allocation() {
  // expected-error @below {{failed to legalize operation 'memref.alloc'}}
  %m = memref.alloc() : memref<2x4xi4, strided<[8, 1]>>
  return
}

// -----

func.func @copy(%from: memref<2x4xi4, strided<[8, 1]>>, %to: memref<2x4xi4, strided<[8, 1]>>) {
  // expected-error @below {{failed to legalize operation 'memref.copy'}}
  memref.copy %from, %to : memref<2x4xi4, strided<[8, 1]>> to memref<2x4xi4, strided<[8, 1]>>
  return
}
