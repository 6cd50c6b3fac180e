// RUN: mlir-opt %s -forward-memref-stores -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -affine-scalrep -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

memref.global "private" @data : memref<4xi32> = dense<0>

// Doubles `%v` `%n` times in one loop, and then up to 100 in another.
func.func @loops(%v: i32, %n: index) {
  %limit = arith.constant 100 : i32
  %a = memref.alloca() : memref<2x2xi32>
  %flat = memref.collapse_shape %a [[0, 1]] : memref<2x2xi32> into memref<4xi32>
  affine.store %v, %a[1, 0] : memref<2x2xi32>
  affine.for %i = 0 to %n {
    %x = affine.load %a[1, 0] : memref<2x2xi32>
    %y = arith.addi %x, %x : i32
    affine.store %y, %flat[2] : memref<4xi32>
  }
  %r = affine.load %a[1, 0] : memref<2x2xi32>
  vector.print %r : i32
  scf.while : () -> () {
    %x = affine.load %a[1, 0] : memref<2x2xi32>
    %more = arith.cmpi slt, %x, %limit : i32
    scf.condition(%more)
  } do {
    %x = affine.load %flat[2] : memref<4xi32>
    %y = arith.addi %x, %x : i32
    affine.store %y, %flat[2] : memref<4xi32>
    scf.yield
  }
  %s = affine.load %a[1, 0] : memref<2x2xi32>
  vector.print %s : i32
  return
}

// The blocks are not in the order in which they run.
func.func @branches(%v: i32, %w: i32, %c: i1) {
  %a = memref.alloca() : memref<i32>
  affine.store %v, %a[] : memref<i32>
  scf.if %c {
    affine.store %w, %a[] : memref<i32>
  }
  cf.br ^head
^exit:
  %r = affine.load %a[] : memref<i32>
  vector.print %r : i32
  return
^body:
  %x = affine.load %a[] : memref<i32>
  %y = arith.addi %x, %x : i32
  affine.store %y, %a[] : memref<i32>
  cf.br ^head
^head:
  %z = affine.load %a[] : memref<i32>
  %more = arith.cmpi slt, %z, %w : i32
  cf.cond_br %more, ^body, ^exit
}

func.func @double(%a: memref<4xi32>) {
  %x = affine.load %a[0] : memref<4xi32>
  %y = arith.addi %x, %x : i32
  affine.store %y, %a[0] : memref<4xi32>
  return
}

func.func @double_global() {
  %g = memref.get_global @data : memref<4xi32>
  call @double(%g) : (memref<4xi32>) -> ()
  return
}

// `%global` is `@data`.
func.func @calls(%global: memref<4xi32>, %v: i32) {
  %a = memref.alloca() : memref<4xi32>
  affine.store %v, %a[0] : memref<4xi32>
  call @double(%a) : (memref<4xi32>) -> ()
  %x = affine.load %a[0] : memref<4xi32>
  affine.store %x, %global[0] : memref<4xi32>
  call @double_global() : () -> ()
  %y = affine.load %global[0] : memref<4xi32>
  affine.store %v, %global[0] : memref<4xi32>
  vector.print %y : i32
  return
}

// Called with one buffer for both arguments.
func.func @aliases(%a: memref<4xi32>, %b: memref<4xi32>, %v: i32, %w: i32) {
  %t = memref.alloca() : memref<4xi32>
  affine.store %v, %a[1] : memref<4xi32>
  memref.copy %b, %t : memref<4xi32> to memref<4xi32>
  affine.store %v, %a[1] : memref<4xi32>
  affine.store %w, %b[1] : memref<4xi32>
  %x = affine.load %t[1] : memref<4xi32>
  %y = affine.load %a[1] : memref<4xi32>
  vector.print %x : i32
  vector.print %y : i32
  return
}

func.func @vectors(%v: i32) {
  %c0 = arith.constant 0 : index
  %init = arith.constant dense<[10, 11, 12, 13]> : vector<4xi32>
  %pair = arith.constant dense<[20, 21]> : vector<2xi32>
  %a = memref.alloca() : memref<4xi32>
  affine.vector_store %init, %a[0] : memref<4xi32>, vector<4xi32>
  affine.store %v, %a[1] : memref<4xi32>
  %x = affine.vector_load %a[0] : memref<4xi32>, vector<4xi32>
  vector.store %pair, %a[%c0] : memref<4xi32>, vector<2xi32>
  %y = affine.load %a[1] : memref<4xi32>
  vector.print %x : vector<4xi32>
  vector.print %y : i32
  return
}

func.func @assumptions(%a: memref<4xi32>, %v: i32, %w: i32) {
  %b = memref.alloca() : memref<4xi32>
  %aligned = memref.assume_alignment %b, 4 : memref<4xi32>
  %c, %d = memref.distinct_objects %a, %aligned : memref<4xi32>, memref<4xi32>
  affine.store %v, %b[1] : memref<4xi32>
  affine.store %w, %d[1] : memref<4xi32>
  affine.store %v, %c[1] : memref<4xi32>
  %x = affine.load %b[1] : memref<4xi32>
  %y = affine.load %a[1] : memref<4xi32>
  vector.print %x : i32
  vector.print %y : i32
  return
}

func.func @main() {
  %zero = arith.constant 0 : index
  %two = arith.constant 2 : index
  %true = arith.constant true
  %false = arith.constant false
  %v = arith.constant 3 : i32
  %w = arith.constant 7 : i32
  %g = memref.get_global @data : memref<4xi32>

  // CHECK: 3
  // CHECK-NEXT: 192
  call @loops(%v, %zero) : (i32, index) -> ()
  // CHECK-NEXT: 28
  // CHECK-NEXT: 112
  call @loops(%w, %two) : (i32, index) -> ()

  // CHECK-NEXT: 7
  call @branches(%v, %w, %true) : (i32, i32, i1) -> ()
  // CHECK-NEXT: 12
  call @branches(%v, %w, %false) : (i32, i32, i1) -> ()

  // CHECK-NEXT: 28
  call @calls(%g, %w) : (memref<4xi32>, i32) -> ()

  // CHECK-NEXT: 3
  // CHECK-NEXT: 7
  call @aliases(%g, %g, %v, %w) : (memref<4xi32>, memref<4xi32>, i32, i32) -> ()

  // CHECK-NEXT: ( 10, 3, 12, 13 )
  // CHECK-NEXT: 21
  call @vectors(%v) : (i32) -> ()

  // CHECK-NEXT: 7
  // CHECK-NEXT: 3
  call @assumptions(%g, %v, %w) : (memref<4xi32>, i32, i32) -> ()
  return
}
