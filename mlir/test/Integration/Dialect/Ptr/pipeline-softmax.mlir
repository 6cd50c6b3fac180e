// RUN: mlir-opt %s -memref-to-c-pipeline | mlir-translate -mlir-to-cpp -o %t.c
// RUN: %host_cc -std=c11 -O2 -Wall -Wextra -Werror %t.c -o %t.exe -lm
// RUN: %t.exe | FileCheck %s

memref.global "private" @matrix : memref<2x2xf32> = dense<[[1000.0, 1001.0], [1000.0, 999.0]]>

func.func private @print(%m: memref<?x2xf32>) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %v = vector.transfer_read %m[%c0, %c0], %zero : memref<?x2xf32>, vector<2x2xf32>
  vector.print %v : vector<2x2xf32>
  return
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %global = memref.get_global @matrix : memref<2x2xf32>
  %in = memref.cast %global : memref<2x2xf32> to memref<?x2xf32>
  %out = memref.alloca(%c2) : memref<?x2xf32>

  // CHECK: ( ( 0.2689{{[0-9]*}}, 0.7310{{[0-9]*}} ), ( 0.7310{{[0-9]*}}, 0.2689{{[0-9]*}} ) )
  linalg.softmax dimension(1) ins(%in : memref<?x2xf32>) outs(%out : memref<?x2xf32>)
  call @print(%out) : (memref<?x2xf32>) -> ()

  // CHECK: ( ( 0.5, 0.8807{{[0-9]*}} ), ( 0.5, 0.1192{{[0-9]*}} ) )
  linalg.softmax dimension(0) ins(%in : memref<?x2xf32>) outs(%in : memref<?x2xf32>)
  call @print(%in) : (memref<?x2xf32>) -> ()
  return
}
