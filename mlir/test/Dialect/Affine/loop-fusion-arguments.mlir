// RUN: mlir-opt %s -affine-loop-fusion | FileCheck %s --check-prefixes=CHECK,MODULE
// RUN: mlir-opt %s -pass-pipeline='builtin.module(func.func(affine-loop-fusion))' \
// RUN: | FileCheck %s --check-prefixes=CHECK,FUNC
// RUN: mlir-opt %s -affine-loop-fusion=assume-distinct-arguments \
// RUN: | FileCheck %s --check-prefix=ASSUME
// RUN: mlir-opt %s -affine-loop-fusion -remarks-filter-missed=affine-loop-fusion \
// RUN:     -o /dev/null 2>&1 | FileCheck %s --check-prefix=REMARK --implicit-check-not=remark:

!m = memref<8xf32>

memref.global "private" constant @weights : !m = dense<1.0>
memref.global "private" @state : !m = dense<1.0>

// CHECK-LABEL: @may_alias(
// CHECK-COUNT-2: affine.for
// ASSUME-LABEL: @may_alias(
// ASSUME:         affine.for
// ASSUME-NOT:     affine.for
// ASSUME:         return
// REMARK: :[[@LINE+7]]:3: remark: {{.*}}argument 1 at {{.*}} may overlap argument 0 at
func.func @may_alias(%in: !m, %out: !m) {
  %t = memref.alloc() : !m
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : !m
    affine.store %x, %t[%i] : !m
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : !m
    affine.store %x, %out[%i] : !m
  }
  return
}

// CHECK-LABEL: @noalias(
// CHECK:         affine.for
// CHECK-NOT:     affine.for
func.func @noalias(%in: !m, %out: !m {llvm.noalias}) {
  %t = memref.alloc() : !m
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : !m
    affine.store %x, %t[%i] : !m
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : !m
    affine.store %x, %out[%i] : !m
  }
  return
}

// CHECK-LABEL: @distinct_objects(
// CHECK:         affine.for
// CHECK-NOT:     affine.for
func.func @distinct_objects(%a: !m, %b: !m) {
  %in, %out = memref.distinct_objects %a, %b : !m, !m
  %t = memref.alloc() : !m
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : !m
    affine.store %x, %t[%i] : !m
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : !m
    affine.store %x, %out[%i] : !m
  }
  return
}

// CHECK-LABEL: @constant_global(
// CHECK:         affine.for
// CHECK-NOT:     affine.for
func.func @constant_global(%out: !m) {
  %in = memref.get_global @weights : !m
  %t = memref.alloc() : !m
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : !m
    affine.store %x, %t[%i] : !m
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : !m
    affine.store %x, %out[%i] : !m
  }
  return
}

// CHECK-LABEL: @global(
// CHECK-COUNT-2: affine.for
// REMARK: :[[@LINE+8]]:3: remark: {{.*}}argument 0 at {{.*}} may overlap global @state
func.func @global(%out: !m) {
  %in = memref.get_global @state : !m
  %t = memref.alloc() : !m
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : !m
    affine.store %x, %t[%i] : !m
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : !m
    affine.store %x, %out[%i] : !m
  }
  return
}

// Only a pass on the module may look at the calls.

// MODULE-LABEL: @distinct_at_each_call(
// MODULE:         affine.for
// MODULE-NOT:     affine.for
// FUNC-LABEL: @distinct_at_each_call(
// FUNC-COUNT-2: affine.for
func.func private @distinct_at_each_call(%in: !m, %out: !m) {
  %t = memref.alloc() : !m
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : !m
    affine.store %x, %t[%i] : !m
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : !m
    affine.store %x, %out[%i] : !m
  }
  return
}

// CHECK-LABEL: @same_at_one_call(
// CHECK-COUNT-2: affine.for
// REMARK: :[[@LINE+7]]:3: remark:
func.func private @same_at_one_call(%in: !m, %out: !m) {
  %t = memref.alloc() : !m
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : !m
    affine.store %x, %t[%i] : !m
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %t[%i] : !m
    affine.store %x, %out[%i] : !m
  }
  return
}

func.func @caller() {
  %weights = memref.get_global @weights : !m
  %a = memref.alloc() : !m
  %b = memref.alloc() : !m
  call @distinct_at_each_call(%weights, %a) : (!m, !m) -> ()
  call @distinct_at_each_call(%a, %b) : (!m, !m) -> ()
  call @same_at_one_call(%a, %b) : (!m, !m) -> ()
  call @same_at_one_call(%a, %a) : (!m, !m) -> ()
  return
}
