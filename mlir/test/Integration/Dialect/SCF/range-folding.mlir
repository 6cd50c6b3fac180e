// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -scf-for-loop-range-folding | %{run}
// RUN: mlir-opt %s -scf-for-loop-range-folding | FileCheck %s --check-prefix=IR

// IR-LABEL: func @product_fits
//       IR:   scf.for
//  IR-NEXT:     arith.extsi

// Each function adds up the values that its loop computes.

func.func @negative_factor(%m: memref<8xi32>) {
  %first = arith.constant 0 : index
  %c-1 = arith.constant -1 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c1 {
    %x = arith.muli %i, %c-1 : index
    %value = arith.index_cast %x : index to i32
    %old = memref.load %m[%first] : memref<8xi32>
    %new = arith.addi %old, %value : i32
    memref.store %new, %m[%first] : memref<8xi32>
  }
  return
}

func.func @unknown_factor(%m: memref<8xi32>, %factor: index) {
  %first = arith.constant 0 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c1 {
    %x = arith.muli %factor, %i : index
    %value = arith.index_cast %x : index to i32
    %old = memref.load %m[%first] : memref<8xi32>
    %new = arith.addi %old, %value : i32
    memref.store %new, %m[%first] : memref<8xi32>
  }
  return
}

func.func @sum_wraps(%m: memref<8xi32>) {
  %first = arith.constant 0 : index
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c100 = arith.constant 100 : i8
  scf.for %i = %c0 to %c100 step %c1 : i8 {
    %x = arith.addi %i, %c100 : i8
    %value = arith.extsi %x : i8 to i32
    %old = memref.load %m[%first] : memref<8xi32>
    %new = arith.addi %old, %value : i32
    memref.store %new, %m[%first] : memref<8xi32>
  }
  return
}

func.func @product_fits(%m: memref<8xi32>) {
  %first = arith.constant 0 : index
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c10 = arith.constant 10 : i8
  scf.for %i = %c0 to %c10 step %c1 : i8 {
    %y = arith.addi %i, %c1 : i8
    %x = arith.muli %y, %c10 : i8
    %value = arith.extsi %x : i8 to i32
    %old = memref.load %m[%first] : memref<8xi32>
    %new = arith.addi %old, %value : i32
    memref.store %new, %m[%first] : memref<8xi32>
  }
  return
}

func.func @unsigned_below_zero(%m: memref<8xi32>) {
  %first = arith.constant 0 : index
  %c-2 = arith.constant -2 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  scf.for unsigned %i = %c0 to %c5 step %c1 {
    %y = arith.addi %i, %c-2 : index
    %x = arith.addi %y, %c1 : index
    %value = arith.index_cast %x : index to i32
    %old = memref.load %m[%first] : memref<8xi32>
    %new = arith.addi %old, %value : i32
    memref.store %new, %m[%first] : memref<8xi32>
  }
  return
}

func.func @wide_sum_wraps(%m: memref<8xi32>, %offset: i64) {
  %first = arith.constant 0 : index
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %c4 = arith.constant 4 : i64
  scf.for %i = %c0 to %c4 step %c1 : i64 {
    %x = arith.addi %i, %offset : i64
    %value = arith.trunci %x : i64 to i32
    %old = memref.load %m[%first] : memref<8xi32>
    %new = arith.addi %old, %value : i32
    memref.store %new, %m[%first] : memref<8xi32>
  }
  return
}

// Clears every fourth element.
// IR-LABEL: func @scaled_index
//       IR:   scf.for
//  IR-NEXT:     memref.store
func.func @scaled_index(%m: memref<8xi32>, %n: index) {
  %zero = arith.constant 0 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c1 {
    %x = arith.muli %i, %c4 : index
    memref.store %zero, %m[%x] : memref<8xi32>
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
  %c-2 = arith.constant -2 : index
  %c2 = arith.constant 2 : index
  %m = memref.get_global @data : memref<8xi32>
  call @negative_factor(%m) : (memref<8xi32>) -> ()
  // CHECK: ( 4, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @unknown_factor(%m, %c-2) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( -2, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @unknown_factor(%m, %c2) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 22, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @sum_wraps(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( -3472, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @product_fits(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 560, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @unsigned_below_zero(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 15, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  %max = arith.constant 0x7FFFFFFFFFFFFFFF : i64
  call @wide_sum_wraps(%m, %max) : (memref<8xi32>, i64) -> ()
  // CHECK-NEXT: ( 12, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @scaled_index(%m, %c2) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 0, 11, 12, 13, 0, 15, 16, 17 )
  call @show() : () -> ()
  // Four times this bound is 4.
  %negative = arith.constant -0x3FFFFFFFFFFFFFFF : index
  call @scaled_index(%m, %negative) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  return
}
