// DEFINE: %{run} = mlir-opt -convert-vector-to-scf -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: cat %s | %{run}
// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=4 | %{run}

func.func @shift(%in: memref<5xi32>, %out: memref<5xi32>) {
  affine.for %i = 1 to 5 {
    %x = affine.load %in[%i - 1] : memref<5xi32>
    affine.store %x, %out[%i] : memref<5xi32>
  }
  return
}

memref.global "private" @numbers : memref<5xi32> = dense<[5, 4, 3, 2, 1]>

// CHECK: ( 5, 5, 5, 5, 5 )
func.func @main() {
  %c0 = arith.constant 0 : index
  %a = memref.get_global @numbers : memref<5xi32>
  call @shift(%a, %a) : (memref<5xi32>, memref<5xi32>) -> ()
  %all = vector.load %a[%c0] : memref<5xi32>, vector<5xi32>
  vector.print %all : vector<5xi32>
  return
}
