// RUN: mlir-opt %s -test-guard-loops -verify-diagnostics -mlir-print-local-scope | FileCheck %s

// A loop without a remark is known to run.

// CHECK-LABEL: func @affine_guard
//  CHECK-SAME: (%[[A:.+]]: index, %[[B:.+]]: index, %[[INIT:.+]]: f32)
//       CHECK:   %[[GUARD:.+]] = affine.if affine_set<()[s0, s1] : (s1 - 1 >= 0, 7 >= 0, {{.+}} >= 0, -s0 + 7 >= 0)>()[%[[A]], %[[B]]]
//  CHECK-NEXT:     %[[LOOP:.+]] = affine.for
//       CHECK:     affine.yield %[[LOOP]]
//  CHECK-NEXT:   else
//  CHECK-NEXT:     affine.yield %[[INIT]]
//       CHECK:   return %[[GUARD]]
func.func @affine_guard(%a: index, %b: index, %init: f32) -> f32 {
  // expected-remark @below {{guarded}}
  %0 = affine.for %i = max affine_map<()[s] -> (0, s)>()[%a] to min affine_map<()[s] -> (s, 8)>()[%b] iter_args(%x = %init) -> f32 {
    %1 = arith.addf %x, %x : f32
    affine.yield %1 : f32
  }
  return %0 : f32
}

// CHECK-LABEL: func @scf_guards
//  CHECK-SAME: (%[[A:.+]]: i8, %[[B:.+]]: i8, %[[INIT:.+]]: f32)
//       CHECK:   %[[SIGNED:.+]] = arith.cmpi slt, %[[A]], %[[B]]
//  CHECK-NEXT:   scf.if %[[SIGNED]] {
//       CHECK:   %[[UNSIGNED:.+]] = arith.cmpi ult, %[[A]], %[[B]]
//  CHECK-NEXT:   %[[GUARD:.+]] = scf.if %[[UNSIGNED]]
//       CHECK:   else
//  CHECK-NEXT:     scf.yield %[[INIT]]
//       CHECK:   return %[[GUARD]]
func.func @scf_guards(%a: i8, %b: i8, %init: f32) -> f32 {
  %c1 = arith.constant 1 : i8
  // expected-remark @below {{guarded}}
  scf.for %i = %a to %b step %c1 : i8 {}
  // expected-remark @below {{guarded}}
  %0 = scf.for unsigned %i = %a to %b step %c1 iter_args(%x = %init) -> f32 : i8 {
    %1 = arith.addf %x, %x : f32
    scf.yield %1 : f32
  }
  return %0 : f32
}

func.func @signedness(%a: i8, %b: i8) {
  %c1 = arith.constant 1 : i8
  %c-1 = arith.constant -1 : i8
  scf.for %i = %c-1 to %c1 step %c1 : i8 {}
  scf.for unsigned %i = %c1 to %c-1 step %c1 : i8 {}
  // expected-remark @below {{may not run}}
  scf.for unsigned %i = %c-1 to %c1 step %c1 : i8 {}
  %less = arith.cmpi slt, %a, %b : i8
  scf.if %less {
    scf.for %i = %a to %b step %c1 : i8 {}
    // expected-remark @below {{guarded}}
    scf.for unsigned %i = %a to %b step %c1 : i8 {}
  } else {
    // expected-remark @below {{guarded}}
    scf.for %i = %b to %a step %c1 : i8 {}
  }
  return
}

func.func @enclosing_loops(%n: index) {
  // expected-remark @below {{guarded}}
  affine.for %i = 0 to %n step 32 {
    affine.for %j = 0 to %n {}
    affine.for %j = affine_map<(d) -> (d)>(%i) to min affine_map<(d)[s] -> (d + 32, s)>(%i)[%n] {}
    affine.for %j = 0 to affine_map<()[s] -> (s ceildiv 4)>()[%n] {}
    // expected-remark @below {{guarded}}
    affine.for %j = 0 to affine_map<()[s] -> (s floordiv 4)>()[%n] {}
    // expected-remark @below {{guarded}}
    affine.for %j = 0 to affine_map<(d) -> (d)>(%i) {}
    affine.parallel (%j, %k) = (0, %i) to (4, symbol(%n)) {}
    // expected-remark @below {{may not run}}
    affine.parallel (%j, %k) = (0, 0) to (4, %i) {}
  }
  return
}

func.func @enclosing_conditions(%n: index) {
  affine.if affine_set<()[s] : (s - 4 >= 0)>()[%n] {
    affine.for %i = 3 to %n {}
    // expected-remark @below {{guarded}}
    affine.for %i = 4 to %n {}
  } else {
    affine.for %i = %n to 4 {}
    // expected-remark @below {{guarded}}
    affine.for %i = 0 to %n {}
  }
  return
}

func.func @definitions(%n: index, %m: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %max = arith.maxsi %n, %c1 : index
  scf.for %i = %c0 to %max step %c4 {
    %size = affine.min affine_map<(d)[s] -> (4, s - d)>(%i)[%max]
    scf.for %j = %c0 to %size step %c1 {}
    scf.parallel (%j, %k) = (%c0, %c0) to (%size, %c4) step (%c1, %c1) {}
    scf.forall (%j, %k) in (%size, 4) {}
    // expected-remark @below {{may not run}}
    scf.forall (%j, %k) in (4, %i) {}
  }
  %dim = memref.dim %m, %c0 : memref<?xf32>
  %exact = arith.addi %dim, %c1 overflow<nsw> : index
  scf.for %i = %c0 to %exact step %c1 {}
  %wraps = arith.addi %dim, %c1 : index
  // expected-remark @below {{guarded}}
  scf.for %i = %c0 to %wraps step %c1 {}
  return
}

func.func @no_bounds(%condition: i1) {
  // expected-remark @below {{may not run}}
  scf.while : () -> () {
    scf.condition(%condition)
  } do {
    scf.yield
  }
  return
}
