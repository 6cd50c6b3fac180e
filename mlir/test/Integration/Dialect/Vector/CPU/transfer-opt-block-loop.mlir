// RUN: mlir-opt %s -test-vector-transferop-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The write in the header follows the one in the body, but at the next index.
// CHECK: ( 2, 2, 1, 1 )

func.func @fill(%m: memref<4xi32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %ones = arith.constant dense<1> : vector<2xi32>
  %twos = arith.constant dense<2> : vector<2xi32>
  cf.br ^header(%c0 : index)
^header(%i: index):
  vector.transfer_write %ones, %m[%i] {in_bounds = [true]} : vector<2xi32>, memref<4xi32>
  %more = arith.cmpi slt, %i, %c2 : index
  cf.cond_br %more, ^body, ^exit
^body:
  vector.transfer_write %twos, %m[%i] {in_bounds = [true]} : vector<2xi32>, memref<4xi32>
  %next = arith.addi %i, %c2 : index
  cf.br ^header(%next : index)
^exit:
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() : memref<4xi32>
  call @fill(%m) : (memref<4xi32>) -> ()
  %all = vector.load %m[%c0] : memref<4xi32>, vector<4xi32>
  vector.print %all : vector<4xi32>
  return
}
