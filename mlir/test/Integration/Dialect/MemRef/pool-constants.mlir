// UNSUPPORTED: target={{s390x-.*}}
// DEFINE: %{run} = mlir-opt -convert-complex-to-llvm -test-lower-to-llvm \
// DEFINE:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE:   | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -pool-memref-constants | %{run}
// RUN: mlir-opt %s -pool-memref-constants -ptr-calling-convention -convert-memref-to-ptr | %{run}

memref.global "private" constant @bytes : memref<3xi8> = dense<[1, -2, 3]>
memref.global "private" constant @matrix : memref<2x2xf32> = dense<[[1.0, 2.0], [3.5, 4.0]]>
memref.global "private" constant @aligned : memref<5xi16> = dense<-7> {alignment = 256}
memref.global "private" constant @complex : memref<complex<f64>> = dense<(0.5, 8.25)>
memref.global "private" constant @vectors : memref<1xvector<4xi32>> = dense_resource<counting>

func.func @get_matrix() -> memref<2x2xf32> {
  %0 = memref.get_global @matrix : memref<2x2xf32>
  return %0 : memref<2x2xf32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c256 = arith.constant 256 : index

  %bytes = memref.get_global @bytes : memref<3xi8>
  %0 = memref.load %bytes[%c1] : memref<3xi8>
  // CHECK: -2
  vector.print %0 : i8

  %matrix = call @get_matrix() : () -> memref<2x2xf32>
  %1 = memref.load %matrix[%c1, %c0] : memref<2x2xf32>
  // CHECK-NEXT: 3.5
  vector.print %1 : f32

  %aligned = memref.get_global @aligned : memref<5xi16>
  %2 = memref.load %aligned[%c4] : memref<5xi16>
  // CHECK-NEXT: -7
  vector.print %2 : i16
  %address = memref.extract_aligned_pointer_as_index %aligned : memref<5xi16> -> index
  %remainder = arith.remui %address, %c256 : index
  // CHECK-NEXT: 0
  vector.print %remainder : index

  %complex = memref.get_global @complex : memref<complex<f64>>
  %3 = memref.load %complex[] : memref<complex<f64>>
  %imaginary = complex.im %3 : complex<f64>
  // CHECK-NEXT: 8.25
  vector.print %imaginary : f64

  %vectors = memref.get_global @vectors : memref<1xvector<4xi32>>
  %4 = memref.load %vectors[%c0] : memref<1xvector<4xi32>>
  // CHECK-NEXT: ( 1, 2, 3, 4 )
  vector.print %4 : vector<4xi32>
  return
}

{-# dialect_resources: { builtin: { counting: "0x1000000001000000020000000300000004000000" } } #-}
