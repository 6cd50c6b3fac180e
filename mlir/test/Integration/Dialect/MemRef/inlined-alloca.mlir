// RUN: mlir-opt %s -inline -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -convert-scf-to-cf -inline -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The loop would overflow the stack if it kept the buffers of each call.

// CHECK: 200000

func.func private @read(%m: memref<?xi32>, %i: index) -> i32 attributes {no_inline} {
  %x = memref.load %m[%i] : memref<?xi32>
  return %x : i32
}

func.func private @constant_size(%i: index) -> i32 {
  %one = arith.constant 1 : i32
  %m = memref.alloca() : memref<1024xi32>
  memref.store %one, %m[%i] : memref<1024xi32>
  %cast = memref.cast %m : memref<1024xi32> to memref<?xi32>
  %x = call @read(%cast, %i) : (memref<?xi32>, index) -> i32
  return %x : i32
}

func.func private @dynamic_size(%i: index) -> i32 {
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %size = arith.addi %i, %c1 : index
  %m = memref.alloca(%size) : memref<?xi32>
  memref.store %one, %m[%i] : memref<?xi32>
  %x = call @read(%m, %i) : (memref<?xi32>, index) -> i32
  return %x : i32
}

func.func @main() {
  %c1024 = arith.constant 1024 : index
  %zero = arith.constant 0 : i32
  %limit = arith.constant 200000 : i32
  %total = scf.while (%sum = %zero) : (i32) -> i32 {
    %more = arith.cmpi slt, %sum, %limit : i32
    scf.condition(%more) %sum : i32
  } do {
  ^bb0(%sum: i32):
    %count = arith.index_cast %sum : i32 to index
    %i = arith.remui %count, %c1024 : index
    %x = func.call @constant_size(%i) : (index) -> i32
    %y = func.call @dynamic_size(%i) : (index) -> i32
    %both = arith.addi %x, %y : i32
    %next = arith.addi %sum, %both : i32
    scf.yield %next : i32
  }
  vector.print %total : i32
  return
}
