// DEFINE: %{index} = index-bitwidth=32
// DEFINE: %{bare} = false
// DEFINE: %{check} = mlir-opt %s -lower-affine -convert-scf-to-cf -convert-vector-to-llvm \
// DEFINE:     -finalize-memref-to-llvm=%{index} -convert-arith-to-llvm=%{index} \
// DEFINE:     -convert-func-to-llvm="%{index} use-bare-ptr-memref-call-conv=%{bare}" \
// DEFINE:     -convert-cf-to-llvm=%{index} -reconcile-unrealized-casts \
// DEFINE:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE:   | FileCheck %s --match-full-lines

// RUN: %{check}
// REDEFINE: %{bare} = true
// RUN: %{check}
// REDEFINE: %{index} = index-bitwidth=64
// RUN: %{check}

!matrix = memref<40x70xi32>
!transposed = memref<40x70xi32, strided<[1, 40]>>
!upward = memref<40x3xi32, strided<[-70, 1], offset: 2732>>

func.func @transpose(%in: !matrix, %out: !transposed) {
  memref.copy %in, %out : !matrix to !transposed
  return
}

func.func @flip(%in: !upward, %out: memref<40x3xi32>) {
  memref.copy %in, %out : !upward to memref<40x3xi32>
  return
}

func.func @main() {
  %matrix = memref.alloca() : !matrix
  affine.for %i = 0 to 40 {
    affine.for %j = 0 to 70 {
      %number = affine.apply affine_map<(i, j) -> (i * 100 + j)>(%i, %j)
      %x = arith.index_cast %number : index to i32
      affine.store %x, %matrix[%i, %j] : !matrix
    }
  }

  %flat = memref.alloca() : memref<2800xi32>
  %transposed = memref.reinterpret_cast %flat to offset: [0], sizes: [40, 70], strides: [1, 40]
      : memref<2800xi32> to !transposed
  call @transpose(%matrix, %transposed) : (!matrix, !transposed) -> ()
  %x = affine.load %flat[69 * 40 + 38] : memref<2800xi32>
  // CHECK: 3869
  vector.print %x : i32

  %columns = memref.alloca() : memref<40x3xi32>
  %upward = memref.reinterpret_cast %matrix to offset: [2732], sizes: [40, 3], strides: [-70, 1]
      : !matrix to !upward
  call @flip(%upward, %columns) : (!upward, memref<40x3xi32>) -> ()
  %y = affine.load %columns[38, 2] : memref<40x3xi32>
  // CHECK-NEXT: 104
  vector.print %y : i32
  return
}
