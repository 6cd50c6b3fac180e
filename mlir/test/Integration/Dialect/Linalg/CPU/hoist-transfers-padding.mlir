// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -transform-interpreter -test-transform-dialect-erase-schedule | %{run}
// RUN: mlir-opt %s -transform-interpreter | FileCheck %s --check-prefix=IR

// A lane that is not written reads as the padding in the next iteration.

// IR-LABEL: func @out_of_bounds
//       IR:   vector.transfer_read
//       IR:   scf.for
//       IR:     arith.select
func.func @out_of_bounds(%m: memref<8xi32>, %n: index, %k: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 1 : i32
  scf.for %i = %c0 to %n step %c1 {
    %0 = vector.transfer_read %m[%k], %pad : memref<8xi32>, vector<4xi32>
    %sum = vector.reduction <add>, %0 : vector<4xi32> into i32
    %1 = vector.broadcast %sum : i32 to vector<4xi32>
    vector.transfer_write %1, %m[%k] : vector<4xi32>, memref<8xi32>
  }
  return
}

func.func @masked(%m: memref<8xi32>, %n: index, %k: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 1 : i32
  %mask = vector.create_mask %k : vector<4xi1>
  scf.for %i = %c0 to %n step %c1 {
    %0 = vector.transfer_read %m[%c0], %pad, %mask : memref<8xi32>, vector<4xi32>
    %sum = vector.reduction <add>, %0 : vector<4xi32> into i32
    %1 = vector.broadcast %sum : i32 to vector<4xi32>
    vector.transfer_write %1, %m[%c0], %mask : vector<4xi32>, memref<8xi32>
  }
  return
}

func.func @write_is_masked(%m: memref<8xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 1 : i32
  scf.for %i = %c0 to %n step %c1 {
    %mask = vector.create_mask %i : vector<4xi1>
    %0 = vector.transfer_read %m[%c0], %pad : memref<8xi32>, vector<4xi32>
    %1 = arith.addi %0, %0 : vector<4xi32>
    vector.transfer_write %1, %m[%c0], %mask : vector<4xi32>, memref<8xi32>
  }
  return
}

// IR-LABEL: func @elementwise
//       IR:   scf.for
//  IR-NEXT:     arith.addi
//  IR-NEXT:     scf.yield
func.func @elementwise(%m: memref<8xi32>, %n: index, %k: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 1 : i32
  scf.for %i = %c0 to %n step %c1 {
    %0 = vector.transfer_read %m[%k], %pad : memref<8xi32>, vector<4xi32>
    %1 = arith.addi %0, %0 : vector<4xi32>
    vector.transfer_write %1, %m[%k] : vector<4xi32>, memref<8xi32>
  }
  return
}

memref.global "private" @data : memref<8xi32> = dense<[10, 11, 12, 13, 14, 15, 16, 17]>

// Prints @data, and restores it.
func.func @show() {
  %c0 = arith.constant 0 : index
  %start = arith.constant dense<[10, 11, 12, 13, 14, 15, 16, 17]> : vector<8xi32>
  %m = memref.get_global @data : memref<8xi32>
  %0 = vector.load %m[%c0] : memref<8xi32>, vector<8xi32>
  vector.print %0 : vector<8xi32>
  vector.store %start, %m[%c0] : memref<8xi32>, vector<8xi32>
  return
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c6 = arith.constant 6 : index
  %m = memref.get_global @data : memref<8xi32>
  call @out_of_bounds(%m, %c3, %c6) : (memref<8xi32>, index, index) -> ()
  // CHECK: ( 10, 11, 12, 13, 14, 15, 146, 146 )
  call @show() : () -> ()
  call @masked(%m, %c3, %c2) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 98, 98, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @write_is_masked(%m, %c3) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 40, 22, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @elementwise(%m, %c3, %c6) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 128, 136 )
  call @show() : () -> ()
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
