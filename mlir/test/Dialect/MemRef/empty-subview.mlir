// RUN: mlir-opt %s -split-input-file -verify-diagnostics

func.func @at_the_end(%m: memref<4xf32>, %none: memref<0xf32>, %t: tensor<4xf32>, %n: index) {
  %0 = memref.subview %m[4] [0] [1] : memref<4xf32> to memref<0xf32, strided<[1], offset: 4>>
  %1 = memref.subview %m[4] [%n] [1] : memref<4xf32> to memref<?xf32, strided<[1], offset: 4>>
  %2 = memref.subview %m[3] [0] [-1] : memref<4xf32> to memref<0xf32, strided<[-1], offset: 3>>
  %3 = memref.subview %none[0] [0] [1] : memref<0xf32> to memref<0xf32, strided<[1]>>
  %4 = tensor.extract_slice %t[4] [0] [1] : tensor<4xf32> to tensor<0xf32>
  return
}

// -----

func.func @past_the_end(%m: memref<4xf32>) {
  // expected-error @below {{offset 0 is out-of-bounds: 5 >= 4}}
  %0 = memref.subview %m[5] [0] [1] : memref<4xf32> to memref<0xf32, strided<[1], offset: 5>>
  return
}
