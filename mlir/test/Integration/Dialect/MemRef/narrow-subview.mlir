// RUN: mlir-opt %s -test-emulate-narrow-int="arith-compute-bitwidth=1 memref-load-bitwidth=8" \
// RUN: | mlir-opt -expand-strided-metadata -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

func.func @print(%value: i4) {
  %wide = arith.extui %value : i4 to i32
  vector.print %wide : i32
  return
}

func.func @copy(%from: memref<3xi4>, %to: memref<3xi4>) {
  memref.copy %from, %to : memref<3xi4> to memref<3xi4>
  return
}

func.func @set(%to: memref<i4>, %value: i4) {
  memref.store %value, %to[] : memref<i4>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c12 = arith.constant 12 : index
  %m = memref.alloc() : memref<4x3xi4>
  scf.for %i = %c0 to %c12 step %c1 {
    %value = arith.index_cast %i : index to i4
    %row = arith.divui %i, %c3 : index
    %column = arith.remui %i, %c3 : index
    memref.store %value, %m[%row, %column] : memref<4x3xi4>
  }

  // CHECK: 8
  %odd = memref.subview %m[2, 0] [1, 3] [1, 1]
      : memref<4x3xi4> to memref<3xi4, strided<[1], offset: 6>>
  %last = memref.load %odd[%c2] : memref<3xi4, strided<[1], offset: 6>>
  call @print(%last) : (i4) -> ()

  // A store to one element keeps the other half of its byte.
  // CHECK-NEXT: 8
  // CHECK-NEXT: 5
  %one = memref.subview %m[1, 1] [1, 1] [1, 1]
      : memref<4x3xi4> to memref<i4, strided<[], offset: 4>>
  memref.store %last, %one[] : memref<i4, strided<[], offset: 4>>
  %stored = memref.load %m[%c1, %c1] : memref<4x3xi4>
  call @print(%stored) : (i4) -> ()
  %next = memref.load %m[%c1, %c2] : memref<4x3xi4>
  call @print(%next) : (i4) -> ()

  // So does a copy that ends inside a byte, and a store in a callee.
  // CHECK-NEXT: 5
  // CHECK-NEXT: 7
  // CHECK-NEXT: 8
  // CHECK-NEXT: 3
  %values = memref.alloca() : memref<3xi4>
  %seven = arith.constant 7 : i4
  memref.store %seven, %values[%c1] : memref<3xi4>
  memref.store %last, %values[%c2] : memref<3xi4>
  %three = memref.reinterpret_cast %m to offset: [0], sizes: [3], strides: [1]
      : memref<4x3xi4> to memref<3xi4>
  call @copy(%values, %three) : (memref<3xi4>, memref<3xi4>) -> ()
  %first = memref.reinterpret_cast %m to offset: [0], sizes: [], strides: []
      : memref<4x3xi4> to memref<i4>
  call @set(%first, %next) : (memref<i4>, i4) -> ()
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c1 {
    %row = arith.divui %i, %c3 : index
    %column = arith.remui %i, %c3 : index
    %value = memref.load %m[%row, %column] : memref<4x3xi4>
    func.call @print(%value) : (i4) -> ()
  }
  memref.dealloc %m : memref<4x3xi4>
  return
}
