// RUN: mlir-opt %s -transform-interpreter -test-transform-dialect-erase-schedule \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// CHECK: ( 0, 0, 0, 0, 1, 2 )

func.func @write(%m: memref<6xi32>, %i: index) {
  %v = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
  vector.transfer_write %v, %m[%i] : vector<4xi32>, memref<6xi32>
  return
}

memref.global "private" @data : memref<6xi32> = dense<0>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %m = memref.get_global @data : memref<6xi32>
  call @write(%m, %c4) : (memref<6xi32>, index) -> ()
  %all = vector.load %m[%c0] : memref<6xi32>, vector<6xi32>
  vector.print %all : vector<6xi32>
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %func {
      transform.apply_patterns.vector.split_transfer_full_partial
          split_transfer_strategy = "linalg-copy"
    } : !transform.any_op
    transform.yield
  }
}
