// RUN: mlir-opt %s -affine-data-copy-generate="generate-dma=false fast-mem-space=0" -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A store that does not run must not be copied out.

func.func @maybe_fill(%m: memref<4xi32>, %cond: i1) {
  %c7 = arith.constant 7 : i32
  affine.for %i = 0 to 4 {
    scf.if %cond {
      affine.store %c7, %m[%i] : memref<4xi32>
    }
  }
  return
}

memref.global "private" @data : memref<4xi32> = dense<[10, 11, 12, 13]>

func.func @main() {
  %c2 = arith.constant 2 : index
  %false = arith.constant false
  %data = memref.get_global @data : memref<4xi32>
  call @maybe_fill(%data, %false) : (memref<4xi32>, i1) -> ()
  %0 = memref.load %data[%c2] : memref<4xi32>
  // CHECK: 12
  vector.print %0 : i32
  return
}
