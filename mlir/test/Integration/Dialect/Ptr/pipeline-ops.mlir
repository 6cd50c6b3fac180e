// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -memref-to-c-pipeline | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cc -std=c11 -O2 -Wall -Wextra -Werror -fsanitize=undefined \
// RUN:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe -lm
// RUN: %t.exe | FileCheck %s

//--- input.mlir
memref.global "private" @matrix : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>

func.func @loops(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i32
  %m = memref.get_global @matrix : memref<2x3xi32>

  // CHECK: 22
  // CHECK-NEXT: 720
  %0:2 = scf.parallel (%i, %j) = (%c0, %c0) to (%c2, %n) step (%c1, %c1)
      init (%one, %one) -> (i32, i32) {
    %x = memref.load %m[%i, %j] : memref<2x3xi32>
    scf.reduce(%x, %x : i32, i32) {
    ^bb0(%a: i32, %b: i32):
      %sum = arith.addi %a, %b : i32
      scf.reduce.return %sum : i32
    }, {
    ^bb0(%a: i32, %b: i32):
      %product = arith.muli %a, %b : i32
      scf.reduce.return %product : i32
    }
  }
  vector.print %0#0 : i32
  vector.print %0#1 : i32

  // CHECK-NEXT: 12
  %copy = bufferization.clone %m : memref<2x3xi32> to memref<2x3xi32>
  scf.forall (%i, %j) in (2, %n) {
    %x = memref.load %copy[%i, %j] : memref<2x3xi32>
    %y = arith.addi %x, %x : i32
    memref.store %y, %copy[%i, %j] : memref<2x3xi32>
  }
  %1 = affine.parallel (%i, %j) = (0, 0) to (2, 3) reduce ("maxs") -> i32 {
    %x = affine.load %copy[%i, %j] : memref<2x3xi32>
    affine.yield %x : i32
  }
  vector.print %1 : i32
  %positive = arith.cmpi sgt, %1, %one : i32
  cf.assert %positive, "the maximum is too small"
  bufferization.dealloc (%copy : memref<2x3xi32>) if (%positive)
  return
}

func.func @vectors(%n: index) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %zeros = arith.constant dense<0> : vector<2xi32>
  %m = memref.get_global @matrix : memref<2x3xi32>
  %a = vector.load %m[%c0, %c0] : memref<2x3xi32>, vector<2x3xi32>

  // CHECK-NEXT: ( ( 14, 32 ), ( 32, 77 ) )
  %b = vector.transfer_read %m[%c0, %c0], %zero
      {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<2x3xi32>, vector<3x2xi32>
  %c = vector.broadcast %zero : i32 to vector<2x2xi32>
  %0 = vector.contract {
    indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>,
                     affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } %a, %b, %c : vector<2x3xi32>, vector<3x2xi32> into vector<2x2xi32>
  vector.print %0 : vector<2x2xi32>

  // CHECK-NEXT: ( 3, 9 )
  %mask = vector.create_mask %n, %n : vector<2x3xi1>
  %1 = vector.mask %mask {
    vector.multi_reduction <add>, %a, %zeros [1] : vector<2x3xi32> to vector<2xi32>
  } : vector<2x3xi1> -> vector<2xi32>
  vector.print %1 : vector<2xi32>

  // These differ only by their mask.
  // CHECK-NEXT: 120
  // CHECK-NEXT: 20
  %row = vector.extract %a[1] : vector<3xi32> from vector<2x3xi32>
  %lanes = vector.create_mask %n : vector<3xi1>
  %2 = vector.reduction <mul>, %row : vector<3xi32> into i32
  %3 = vector.mask %lanes {
    vector.reduction <mul>, %row : vector<3xi32> into i32
  } : vector<3xi1> -> i32
  vector.print %2 : i32
  vector.print %3 : i32
  return
}

// CHECK-NEXT: 25
func.func @rescale(%x: i32, %multiplier: i32, %shift: i8) {
  %0 = tosa.apply_scale %x, %multiplier, %shift {rounding_mode = SINGLE_ROUND}
      : (i32, i32, i8) -> i32
  vector.print %0 : i32
  return
}

//--- main.c
#include "input.h"

int main(void) {
  loops(3);
  vectors(2);
  rescale(100, 1 << 30, 32);
  return 0;
}
