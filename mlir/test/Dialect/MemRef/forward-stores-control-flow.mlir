// RUN: mlir-opt %s -forward-memref-stores | FileCheck %s

// CHECK-LABEL: func @later_store(
// CHECK-NOT: load
// CHECK: return %arg1
func.func @later_store(%a: memref<f32>, %v: f32, %w: f32, %c: i1) -> f32 {
  affine.store %v, %a[] : memref<f32>
  cf.cond_br %c, ^l, ^r
^l:
  cf.br ^j
^r:
  cf.br ^j
^j:
  %x = affine.load %a[] : memref<f32>
  affine.store %w, %a[] : memref<f32>
  return %x : f32
}

// CHECK-LABEL: func @store_in_loop_header(
// CHECK-NOT: load
// CHECK: return %arg1
func.func @store_in_loop_header(%a: memref<f32>, %v: f32, %c: i1) -> f32 {
  cf.br ^h
^h:
  affine.store %v, %a[] : memref<f32>
  cf.cond_br %c, ^b, ^e
^b:
  cf.br ^h
^e:
  %x = affine.load %a[] : memref<f32>
  return %x : f32
}

// CHECK-LABEL: func @other_branch(
// CHECK: } else {
// CHECK-NEXT: scf.yield %arg1
func.func @other_branch(%a: memref<f32>, %v: f32, %w: f32, %c: i1) -> f32 {
  affine.store %v, %a[] : memref<f32>
  %r = scf.if %c -> f32 {
    affine.store %w, %a[] : memref<f32>
    scf.yield %w : f32
  } else {
    %x = affine.load %a[] : memref<f32>
    scf.yield %x : f32
  }
  return %r : f32
}

// CHECK-LABEL: func @after_branches(
// CHECK: %[[X:.*]] = affine.load
// CHECK-NEXT: return %[[X]]
func.func @after_branches(%a: memref<f32>, %v: f32, %w: f32, %c: i1) -> f32 {
  affine.store %v, %a[] : memref<f32>
  scf.if %c {
    affine.store %w, %a[] : memref<f32>
  } else {
  }
  %x = affine.load %a[] : memref<f32>
  return %x : f32
}

// CHECK-LABEL: func @irreducible(
// CHECK: %[[X:.*]] = affine.load
// CHECK: return %[[X]]
func.func @irreducible(%a: memref<f32>, %v: f32, %w: f32, %c: i1) -> f32 {
  affine.store %v, %a[] : memref<f32>
  cf.cond_br %c, ^write, ^read
^read:
  %x = affine.load %a[] : memref<f32>
  cf.cond_br %c, ^write, ^exit
^write:
  affine.store %w, %a[] : memref<f32>
  cf.br ^read
^exit:
  return %x : f32
}

// CHECK-LABEL: func @use_before_definition(
// CHECK-NOT: alloca
// CHECK: memref.store %arg1, %arg0
func.func @use_before_definition(%out: memref<1xi32>, %v: i32) {
  %a = memref.alloca() : memref<i32>
  %t = memref.alloca() : memref<1xi32>
  cf.br ^def
^use:
  affine.store %x, %t[0] : memref<1xi32>
  memref.copy %t, %out : memref<1xi32> to memref<1xi32>
  return
^def:
  memref.store %v, %a[] : memref<i32>
  %x = memref.load %a[] : memref<i32>
  cf.br ^use
}

// CHECK-LABEL: func @unreachable(
// CHECK: affine.store
// CHECK-NEXT: affine.load
func.func @unreachable(%a: memref<i32>) {
  return
^dead:
  affine.store %x, %a[] : memref<i32>
  %x = affine.load %a[] : memref<i32>
  return
}

// The loop runs, as -1 is the greatest unsigned number.
// CHECK-LABEL: func @unsigned_loop(
// CHECK: %[[X:.*]] = affine.load
// CHECK-NEXT: return %[[X]]
func.func @unsigned_loop(%a: memref<?xf32>, %v: f32, %w: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %max = arith.constant -1 : index
  affine.store %v, %a[1] : memref<?xf32>
  scf.for unsigned %i = %c0 to %max step %c1 {
    memref.store %w, %a[%i] : memref<?xf32>
  }
  %x = affine.load %a[1] : memref<?xf32>
  return %x : f32
}

// CHECK-LABEL: func @offloaded(
// CHECK: acc.parallel
// CHECK-NEXT: affine.load
func.func @offloaded(%a: memref<f32>, %v: f32) {
  affine.store %v, %a[] : memref<f32>
  acc.parallel {
    %x = affine.load %a[] : memref<f32>
    %y = arith.negf %x : f32
    acc.yield
  }
  return
}
