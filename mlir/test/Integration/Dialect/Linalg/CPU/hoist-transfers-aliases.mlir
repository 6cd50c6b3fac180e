// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -transform-interpreter -test-transform-dialect-erase-schedule | %{run}
// RUN: mlir-opt %s -transform-interpreter | FileCheck %s --check-prefix=IR

func.func @select(%m: memref<8xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 1 : i32
  %other = memref.alloca() : memref<8xi32>
  %is_many = arith.cmpi sgt, %n, %c1 : index
  %alias = arith.select %is_many, %m, %other : memref<8xi32>
  scf.for %i = %c0 to %n step %c1 {
    %0 = vector.transfer_read %m[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<2xi32>
    %1 = arith.addi %0, %0 : vector<2xi32>
    vector.transfer_write %1, %alias[%c0] {in_bounds = [true]} : vector<2xi32>, memref<8xi32>
  }
  return
}

func.func @reset(%m: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  memref.store %one, %m[%c0] : memref<8xi32>
  return
}

func.func @reset_global() {
  %m = memref.get_global @data : memref<8xi32>
  call @reset(%m) : (memref<8xi32>) -> ()
  return
}

func.func @callee(%m: memref<8xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 1 : i32
  %global = memref.get_global @data : memref<8xi32>
  scf.for %i = %c0 to %n step %c1 {
    %0 = vector.transfer_read %global[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<2xi32>
    %1 = arith.addi %0, %0 : vector<2xi32>
    vector.transfer_write %1, %global[%c0] {in_bounds = [true]} : vector<2xi32>, memref<8xi32>
    func.call @reset_global() : () -> ()
  }
  return
}

func.func @conditional_write(%m: memref<8xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 1 : i32
  scf.for %i = %c0 to %n step %c1 {
    %0 = vector.transfer_read %m[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<2xi32>
    %1 = arith.addi %0, %0 : vector<2xi32>
    %is_first = arith.cmpi eq, %i, %c0 : index
    scf.if %is_first {
      vector.transfer_write %1, %m[%c0] {in_bounds = [true]} : vector<2xi32>, memref<8xi32>
    }
  }
  return
}

// IR-LABEL: func @view
//       IR:   vector.transfer_read
//  IR-NEXT:   scf.for
func.func @view(%m: memref<8xi32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant 1 : i32
  %view = memref.reinterpret_cast %m to offset: [0], sizes: [8], strides: [1] : memref<8xi32> to memref<8xi32>
  scf.for %i = %c0 to %n step %c1 {
    %0 = vector.transfer_read %view[%c0], %pad {in_bounds = [true]} : memref<8xi32>, vector<2xi32>
    %1 = arith.addi %0, %0 : vector<2xi32>
    vector.transfer_write %1, %view[%c0] {in_bounds = [true]} : vector<2xi32>, memref<8xi32>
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
  %c3 = arith.constant 3 : index
  %m = memref.get_global @data : memref<8xi32>
  call @select(%m, %c3) : (memref<8xi32>, index) -> ()
  // CHECK: ( 80, 88, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @callee(%m, %c3) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 1, 88, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @conditional_write(%m, %c3) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 20, 22, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @view(%m, %c3) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 80, 88, 12, 13, 14, 15, 16, 17 )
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
