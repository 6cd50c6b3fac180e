// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -transform-interpreter -test-transform-dialect-erase-schedule | %{run}
// RUN: mlir-opt %s -transform-interpreter | FileCheck %s --check-prefix=IR

// The index is valid only if the loop runs.

func.func @pair(%m: memref<8xi32>, %n: index, %k: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 1 : i32
  scf.for %i = %c0 to %n step %c1 {
    %0 = vector.transfer_read %m[%k], %pad {in_bounds = [true]} : memref<8xi32>, vector<2xi32>
    %1 = arith.addi %0, %0 : vector<2xi32>
    vector.transfer_write %1, %m[%k] {in_bounds = [true]} : vector<2xi32>, memref<8xi32>
  }
  return
}

func.func @read_only(%m: memref<8xi32>, %n: index, %k: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 1 : i32
  %out = memref.alloca() : memref<2xi32>
  affine.for %i = 0 to %n {
    %0 = vector.transfer_read %m[%k], %pad {in_bounds = [true]} : memref<8xi32>, vector<2xi32>
    vector.store %0, %out[%c0] : memref<2xi32>, vector<2xi32>
  }
  return
}

//   IR-LABEL: func @nest
// IR-COUNT-2:   scf.if
//    IR-NEXT:     vector.transfer_read
//    IR-NEXT:     scf.for
//    IR-NEXT:       scf.for
//    IR-NEXT:         arith.addi
func.func @nest(%m: memref<8xi32>, %rows: index, %columns: index, %k: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 1 : i32
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %0 = vector.transfer_read %m[%k], %pad {in_bounds = [true]} : memref<8xi32>, vector<2xi32>
      %1 = arith.addi %0, %0 : vector<2xi32>
      vector.transfer_write %1, %m[%k] {in_bounds = [true]} : vector<2xi32>, memref<8xi32>
    }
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
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %far = arith.constant 35184372088832 : index
  %m = memref.get_global @data : memref<8xi32>
  call @pair(%m, %c0, %far) : (memref<8xi32>, index, index) -> ()
  // CHECK: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @pair(%m, %c2, %c1) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 10, 44, 48, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @read_only(%m, %c0, %far) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @nest(%m, %c2, %c0, %far) : (memref<8xi32>, index, index, index) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @nest(%m, %c0, %c2, %far) : (memref<8xi32>, index, index, index) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @nest(%m, %c2, %c2, %c1) : (memref<8xi32>, index, index, index) -> ()
  // CHECK-NEXT: ( 10, 176, 192, 13, 14, 15, 16, 17 )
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
