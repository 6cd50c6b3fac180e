// RUN: mlir-opt %s -affine-loop-fusion | FileCheck %s
// RUN: mlir-opt %s -pass-pipeline='builtin.module(func.func(affine-loop-fusion))' \
// RUN: | FileCheck %s --check-prefix=NESTED

// A pass on one function cannot look at another one.
// NESTED-LABEL:   func @defined_callees
// NESTED-COUNT-2: affine.for
// NESTED-LABEL:   func @readnone_callees

func.func private @tanhf(f32) -> f32 attributes {llvm.readnone}
func.func private @unknown(f32) -> f32

func.func @square(%x: f32) -> f32 {
  %y = arith.mulf %x, %x : f32
  return %y : f32
}

func.func @print(%x: f32) -> f32 {
  vector.print %x : f32
  return %x : f32
}

func.func @calls_square(%x: f32) -> f32 {
  %y = call @square(%x) : (f32) -> f32
  return %y : f32
}

func.func @calls_print(%x: f32) -> f32 {
  %y = call @print(%x) : (f32) -> f32
  return %y : f32
}

// CHECK-LABEL: func @defined_callees
// CHECK:       affine.for
// CHECK-NOT:   affine.for
// CHECK:       return
func.func @defined_callees(%m: memref<8xf32>) {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %m[%i] : memref<8xf32>
    %y = func.call @square(%x) : (f32) -> f32
    affine.store %y, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : memref<8xf32>
    %y = func.call @calls_square(%x) : (f32) -> f32
    affine.store %y, %m[%i] : memref<8xf32>
  }
  return
}

// CHECK-LABEL: func @readnone_callees
// CHECK:       affine.for
// CHECK-NOT:   affine.for
// CHECK:       return
func.func @readnone_callees(%m: memref<8xf32>) {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %m[%i] : memref<8xf32>
    %y = func.call @tanhf(%x) : (f32) -> f32
    affine.store %y, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : memref<8xf32>
    %y = func.call @tanhf(%x) : (f32) -> f32
    affine.store %y, %m[%i] : memref<8xf32>
  }
  return
}

// CHECK-LABEL: func @unknown_callees
// CHECK-COUNT-2: affine.for
func.func @unknown_callees(%m: memref<8xf32>) {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %m[%i] : memref<8xf32>
    %y = func.call @unknown(%x) : (f32) -> f32
    affine.store %y, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : memref<8xf32>
    %y = func.call @unknown(%x) : (f32) -> f32
    affine.store %y, %m[%i] : memref<8xf32>
  }
  return
}

// CHECK-LABEL: func @printing_callees
// CHECK-COUNT-2: affine.for
func.func @printing_callees(%m: memref<8xf32>) {
  %t = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %m[%i] : memref<8xf32>
    %y = func.call @calls_print(%x) : (f32) -> f32
    affine.store %y, %t[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : memref<8xf32>
    %y = func.call @calls_print(%x) : (f32) -> f32
    affine.store %y, %m[%i] : memref<8xf32>
  }
  return
}
