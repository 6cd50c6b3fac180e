// RUN: mlir-opt %s -mlir-print-local-scope | FileCheck %s
// RUN: mlir-opt %s | mlir-opt -emit-bytecode | mlir-opt -mlir-print-local-scope | FileCheck %s
// RUN: mlir-opt %s | FileCheck %s --check-prefix=ALIAS

// ALIAS: #tied = tied<(d0, d1)[s0, s1, s2] -> (d0 * s1 + d1 + s2)>
// ALIAS: @rows(memref<?x?xf32, #tied>)
// CHECK: @rows(memref<?x?xf32, tied<(d0, d1)[s0, s1, s2] -> (d0 * s1 + d1 + s2)>>)
func.func private @rows(memref<?x?xf32, tied<(i, j)[n, m, start] -> (start + j + m * i)>>)

// Both spellings are one type, or the return would not verify.
// CHECK: @one_form
// CHECK-SAME: tied<(d0, d1, d2)[s0, s1, s2, s3] -> ((d0 * s1) * s2 + d1 * s2 + d2 + s3)>
func.func @one_form(%m: memref<?x?x?xf32, tied<(i, j, k)[a, b, c, o] -> ((i * b + j) * c + k + o)>>)
    -> memref<?x?x?xf32, tied<(i, j, k)[a, b, c, o] -> (o + k + c * j + c * b * i + a - a)>> {
  return %m : memref<?x?x?xf32, tied<(i, j, k)[a, b, c, o] -> (k + o + j * c + i * c * b)>>
}

// CHECK: @identity(memref<?x?xf32>, memref<?x4xf32>, memref<f32>)
func.func private @identity(memref<?x?xf32, tied<(i, j)[n, m] -> (i * m + j)>>,
                            memref<?x4xf32, tied<(i, j)[n, m] -> (i, j)>>,
                            memref<f32, tied<() -> (0)>>)

// No size is dropped for being unused.
// CHECK: @shifted(memref<?xf32, tied<(d0)[s0] -> (d0 + s0)>>, memref<?xf32, tied<(d0)[s0, s1] -> (d0 + s1)>>)
func.func private @shifted(memref<?xf32, tied<(i)[n] -> (i + n)>>,
                           memref<?xf32, tied<(i)[n, shift] -> (i + shift)>>)

// Only free symbols take operands.
// CHECK: memref.alloc(%{{.*}}, %{{.*}})[%{{.*}}, %{{.*}}] : memref<?x?xf32, tied<(d0, d1)[s0, s1, s2, s3] -> (d0 floordiv s2, d1 floordiv s3, d0 mod s2, d1 mod s3)>>
func.func @tiled(%n: index, %tile: index) {
  %m = memref.alloc(%n, %n)[%tile, %tile]
      : memref<?x?xf32, tied<(i, j)[n, m, a, b] -> (i floordiv a, j floordiv b, i mod a, j mod b)>>
  return
}
