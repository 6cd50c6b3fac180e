// RUN: mlir-opt %s -ownership-based-buffer-deallocation \
// RUN:     -convert-bufferization-to-memref -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s

func.func @branch(%x: i32) {
  %m = memref.alloc() : memref<i32>
  cf.br ^next(%m : memref<i32>)
^next(%same: memref<i32>):
  memref.store %x, %same[] : memref<i32>
  %y = memref.load %m[] : memref<i32>
  vector.print %y : i32
  return
}

func.func @conditional_branch(%x: i32, %c: i1) {
  %m = memref.alloc() : memref<i32>
  cf.cond_br %c, ^next(%m : memref<i32>), ^exit
^next(%same: memref<i32>):
  memref.store %x, %same[] : memref<i32>
  %y = memref.load %m[] : memref<i32>
  vector.print %y : i32
  return
^exit:
  return
}

func.func @main() {
  %k4 = arith.constant 4 : i32
  %k5 = arith.constant 5 : i32
  %true = arith.constant true
  %false = arith.constant false
  // CHECK: {{^}}4
  call @branch(%k4) : (i32) -> ()
  call @conditional_branch(%k4, %false) : (i32, i1) -> ()
  // CHECK-NEXT: {{^}}5
  call @conditional_branch(%k5, %true) : (i32, i1) -> ()
  return
}
