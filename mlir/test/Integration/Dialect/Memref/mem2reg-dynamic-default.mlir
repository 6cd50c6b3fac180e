// RUN: mlir-opt %s -mem2reg -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A slot can hold a memref that no alloca without operands can make.

// CHECK: 10

memref.global "private" @data : memref<2xi32> = dense<[10, 11]>
func.func @test(%one: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %g = memref.get_global @data : memref<2xi32>
  %d = memref.cast %g : memref<2xi32> to memref<?xi32>
  %slot = memref.alloca() : memref<memref<?xi32>>
  %set = arith.cmpi eq, %one, %c1 : index
  cf.cond_br %set, ^store, ^join
^store:
  memref.store %d, %slot[] : memref<memref<?xi32>>
  cf.br ^join
^join:
  %m = memref.load %slot[] : memref<memref<?xi32>>
  %x = memref.load %m[%c0] : memref<?xi32>
  vector.print %x : i32
  return
}
func.func @main() {
  %one = arith.constant 1 : index
  call @test(%one) : (index) -> ()
  return
}
