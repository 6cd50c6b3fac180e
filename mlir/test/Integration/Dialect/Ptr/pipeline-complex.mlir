// RUN: mlir-opt %s -memref-to-c-pipeline | mlir-translate -mlir-to-cpp -o %t.c
// RUN: %host_cc -std=c11 -O2 -Wall -Wextra -Werror %t.c -o %t.exe -lm
// RUN: %t.exe | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -memref-to-c-pipeline=language=cpp | mlir-translate -mlir-to-cpp -o %t.cpp
// RUN: %host_cxx -std=c++17 -O2 -Wall -Wextra -Werror %t.cpp -o %t.exe
// RUN: %t.exe | FileCheck %s --match-full-lines

!row = memref<2xcomplex<f32>>

func.func @square(%in: !row, %out: !row) {
  linalg.mul ins(%in, %in : !row, !row) outs(%out : !row)
  return
}

func.func @divide(%a: complex<f64>, %b: complex<f64>) -> f64 {
  %0 = complex.div %a, %b : complex<f64>
  %1 = complex.im %0 : complex<f64>
  return %1 : f64
}

func.func @main() {
  %z = complex.constant [3.0 : f32, -4.0 : f32] : complex<f32>
  %in = memref.alloca() : !row
  %out = memref.alloca() : !row
  linalg.fill ins(%z : complex<f32>) outs(%in : !row)
  call @square(%in, %out) : (!row, !row) -> ()
  %square = affine.load %out[1] : !row
  %re = complex.re %square : complex<f32>
  %im = complex.im %square : complex<f32>
  %abs = complex.abs %square : complex<f32>
  // CHECK: -7
  vector.print %re : f32
  // CHECK-NEXT: -24
  vector.print %im : f32
  // CHECK-NEXT: 25
  vector.print %abs : f32

  %a = complex.constant [4.0, 2.0] : complex<f64>
  %b = complex.constant [0.0, 2.0] : complex<f64>
  %quotient = call @divide(%a, %b) : (complex<f64>, complex<f64>) -> f64
  // CHECK-NEXT: -2
  vector.print %quotient : f64
  return
}
