// The kernel has one thread, so it can run on the host.
// RUN: mlir-opt %s -gpu-decompose-memrefs \
// RUN: | sed -e 's/gpu.launch .*/scf.execute_region {/' -e 's/gpu.terminator/scf.yield/' \
// RUN: | mlir-opt -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// CHECK: ( 0, 5, 5, 0 )

func.func @kernel(%m: memref<4xi32>, %from: index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %v = memref.load %m[%from] : memref<4xi32>
    memref.store %v, %m[%c2] : memref<4xi32>
    gpu.terminator
  }
  return
}

memref.global "private" @data : memref<4xi32> = dense<[0, 5, 0, 0]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = memref.get_global @data : memref<4xi32>
  call @kernel(%m, %c1) : (memref<4xi32>, index) -> ()
  %all = vector.load %m[%c0] : memref<4xi32>, vector<4xi32>
  vector.print %all : vector<4xi32>
  return
}
