// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -finalize-memref-to-llvm -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -convert-scf-to-cf -canonicalize -convert-vector-to-llvm \
// RUN:     -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The body of an atomic update may hold control flow.

func.func @divide(%m: memref<i32>, %dividend: i32) {
  %zero = arith.constant 0 : i32
  %old = memref.generic_atomic_rmw %m[] : memref<i32> {
  ^bb0(%x: i32):
    %valid = arith.cmpi ne, %x, %zero : i32
    %new = scf.if %valid -> i32 {
      %quotient = arith.divsi %dividend, %x : i32
      scf.yield %quotient : i32
    } else {
      scf.yield %dividend : i32
    }
    memref.atomic_yield %new : i32
  }
  %now = memref.load %m[] : memref<i32>
  vector.print %now : i32
  return
}

func.func @clamp(%m: memref<f32>, %limit: f32) {
  %old = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%x: f32):
    %fits = arith.cmpf ole, %x, %limit : f32
    cf.cond_br %fits, ^keep, ^cut
  ^keep:
    memref.atomic_yield %x : f32
  ^cut:
    memref.atomic_yield %limit : f32
  }
  %now = memref.load %m[] : memref<f32>
  vector.print %now : f32
  return
}

func.func @main() {
  %zero = arith.constant 0 : i32
  %three = arith.constant 3 : i32
  %many = arith.constant 27 : i32
  %integer = memref.alloca() : memref<i32>
  memref.store %zero, %integer[] : memref<i32>
  // CHECK: 3
  call @divide(%integer, %three) : (memref<i32>, i32) -> ()
  // CHECK-NEXT: 9
  call @divide(%integer, %many) : (memref<i32>, i32) -> ()

  %two = arith.constant 2.0 : f32
  %five = arith.constant 5.0 : f32
  %float = memref.alloca() : memref<f32>
  memref.store %five, %float[] : memref<f32>
  // CHECK-NEXT: 2
  call @clamp(%float, %two) : (memref<f32>, f32) -> ()
  // CHECK-NEXT: 2
  call @clamp(%float, %five) : (memref<f32>, f32) -> ()
  return
}
