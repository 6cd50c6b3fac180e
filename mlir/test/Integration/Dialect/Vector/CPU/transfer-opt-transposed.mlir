// RUN: mlir-opt %s -test-vector-transferop-opt -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A write along a column crosses the row below its first element.

// CHECK: ( 9, 1 )

!m = memref<2x2xi32>

func.func @transposed(%a: !m) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 0 : i32
  %old = arith.constant dense<1> : vector<2xi32>
  %new = arith.constant dense<9> : vector<2xi32>
  vector.transfer_write %old, %a[%c1, %c0] {in_bounds = [true]} : vector<2xi32>, !m
  vector.transfer_write %new, %a[%c0, %c0] {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : vector<2xi32>, !m
  %r = vector.transfer_read %a[%c1, %c0], %pad {in_bounds = [true]} : !m, vector<2xi32>
  vector.print %r : vector<2xi32>
  return
}

func.func @main() {
  %m = memref.alloca() : !m
  call @transposed(%m) : (!m) -> ()
  return
}
