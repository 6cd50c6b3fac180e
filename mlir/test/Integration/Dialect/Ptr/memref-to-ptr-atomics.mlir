// RUN: mlir-opt %s -ptr-calling-convention -convert-memref-to-ptr -o %t
// RUN: FileCheck %s --input-file=%t --check-prefix=IR --implicit-check-not=memref
// RUN: mlir-opt %t -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// IR: func @main

!integers = memref<10xi32>
!floats = memref<6xf32, strided<[-1], offset: 5>>

memref.global "private" @integers : !integers = dense<-6>
memref.global "private" @floats : memref<6xf32> = dense<3.0>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  %c9 = arith.constant 9 : index
  %three = arith.constant 3 : i32
  %two = arith.constant 2.0 : f32
  %nan = arith.constant 0x7FC00000 : f32

  %m = memref.get_global @integers : !integers
  %addi = memref.atomic_rmw addi %three, %m[%c0] : (i32, !integers) -> i32
  %andi = memref.atomic_rmw andi %three, %m[%c1] : (i32, !integers) -> i32
  %assign = memref.atomic_rmw assign %three, %m[%c2] : (i32, !integers) -> i32
  %maxs = memref.atomic_rmw maxs %three, %m[%c3] : (i32, !integers) -> i32
  %maxu = memref.atomic_rmw maxu %three, %m[%c4] : (i32, !integers) -> i32
  %mins = memref.atomic_rmw mins %three, %m[%c5] : (i32, !integers) -> i32
  %minu = memref.atomic_rmw minu %three, %m[%c6] : (i32, !integers) -> i32
  %muli = memref.atomic_rmw muli %three, %m[%c7] : (i32, !integers) -> i32
  %ori = memref.atomic_rmw ori %three, %m[%c8] : (i32, !integers) -> i32
  %xori = memref.atomic_rmw xori %three, %m[%c9] : (i32, !integers) -> i32
  // CHECK: -6
  vector.print %muli : i32
  // CHECK-NEXT: ( -3, 2, 3, 3, -6, -6, 3, -18, -5, -7 )
  %p = ptr.from_memref %m : !integers -> ptr
  %integers = ptr.load %p alignment = 4 : ptr -> vector<10xi32>
  vector.print %integers : vector<10xi32>

  %global = memref.get_global @floats : memref<6xf32>
  %f = memref.reinterpret_cast %global to offset: [5], sizes: [6], strides: [-1]
      : memref<6xf32> to !floats
  %addf = memref.atomic_rmw addf %two, %f[%c0] : (f32, !floats) -> f32
  %mulf = memref.atomic_rmw mulf %two, %f[%c1] : (f32, !floats) -> f32
  %maxnumf = memref.atomic_rmw maxnumf %nan, %f[%c2] : (f32, !floats) -> f32
  %minnumf = memref.atomic_rmw minnumf %two, %f[%c3] : (f32, !floats) -> f32
  %maximumf = memref.atomic_rmw maximumf %nan, %f[%c4] : (f32, !floats) -> f32
  %minimumf = memref.atomic_rmw minimumf %two, %f[%c5] : (f32, !floats) -> f32
  // CHECK-NEXT: ( 2, nan, 2, 3, 6, 5 )
  %q = ptr.from_memref %global : memref<6xf32> -> ptr
  %floats = ptr.load %q alignment = 4 : ptr -> vector<6xf32>
  vector.print %floats : vector<6xf32>

  // The loop ends although the old value is a NaN.
  // CHECK-NEXT: nan
  // CHECK-NEXT: 2
  // CHECK-NEXT: 4
  scf.for %i = %c0 to %c3 step %c1 {
    %old = memref.generic_atomic_rmw %f[%c4] : !floats {
    ^bb0(%x: f32):
      %bad = arith.cmpf uno, %x, %x : f32
      cf.cond_br %bad, ^reset, ^double
    ^reset:
      memref.atomic_yield %two : f32
    ^double:
      %y = arith.addf %x, %x : f32
      memref.atomic_yield %y : f32
    }
    vector.print %old : f32
  }

  %first = memref.generic_atomic_rmw %m[%c0] : !integers {
  ^bb0(%x: i32):
    %y = arith.muli %x, %x : i32
    memref.atomic_yield %y : i32
  }
  %second = memref.generic_atomic_rmw %m[%c0] : !integers {
  ^bb0(%x: i32):
    memref.atomic_yield %x : i32
  }
  // CHECK-NEXT: -3
  // CHECK-NEXT: 9
  vector.print %first : i32
  vector.print %second : i32
  return
}
