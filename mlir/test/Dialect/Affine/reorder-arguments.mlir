// RUN: mlir-opt %s -affine-parallelize -remarks-filter-missed=affine-parallelize 2>%t | FileCheck %s
// RUN: FileCheck %s --check-prefix=REMARK < %t
// RUN: mlir-opt %s -affine-loop-tile=tile-size=4 -remarks-filter-missed=affine-loop-tile 2>%t | FileCheck %s
// RUN: FileCheck %s --check-prefix=REMARK < %t
// RUN: mlir-opt %s -affine-parallelize=assume-distinct-arguments | FileCheck %s --check-prefix=ASSUME
// RUN: mlir-opt %s -affine-loop-tile="tile-size=4 assume-distinct-arguments" | FileCheck %s --check-prefix=ASSUME
// RUN: mlir-opt %s -pass-pipeline="builtin.module(func.func(affine-loop-unroll-jam))" \
// RUN:   -remarks-filter-missed=affine-loop-unroll-jam 2>%t | FileCheck %s --check-prefix=JAM
// RUN: FileCheck %s --check-prefix=JAM-REMARK < %t
// RUN: mlir-opt %s -pass-pipeline="builtin.module(func.func(affine-loop-unroll-jam{assume-distinct-arguments}))" \
// RUN: | FileCheck %s --check-prefix=ASSUME

memref.global "private" @global : memref<9x9xi32>
memref.global "private" constant @constant : memref<9x9xi32> = dense<1>

// CHECK-LABEL: @arguments
// CHECK-NOT: {{affine.parallel|step}}
// ASSUME-LABEL: @arguments
// ASSUME-NEXT: {{affine.parallel|step}}
// JAM-LABEL: @arguments
// JAM-NOT: step
// JAM: return
// REMARK-DAG: argument 0 at {{[0-9:]+}} may overlap argument 1 at {{.*}}memref.distinct_objects
// JAM-REMARK: argument 0 at {{[0-9:]+}} may overlap argument 1
func.func @arguments(%a: memref<9x9xi32>, %b: memref<9x9xi32>) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %a[%i, %j] : memref<9x9xi32>
      affine.store %x, %b[%i, %j] : memref<9x9xi32>
    }
  }
  return
}

// CHECK-LABEL: @argument_and_global
// CHECK-NOT: {{affine.parallel|step}}
// REMARK-DAG: global @global at {{[0-9:]+}} may overlap argument 0
func.func @argument_and_global(%b: memref<9x9xi32>) {
  %a = memref.get_global @global : memref<9x9xi32>
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %a[%i, %j] : memref<9x9xi32>
      affine.store %x, %b[%i, %j] : memref<9x9xi32>
    }
  }
  return
}

// CHECK-LABEL: @constant_global
// CHECK: {{affine.parallel|step}}
func.func @constant_global(%b: memref<9x9xi32>) {
  %a = memref.get_global @constant : memref<9x9xi32>
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %a[%i, %j] : memref<9x9xi32>
      affine.store %x, %b[%i, %j] : memref<9x9xi32>
    }
  }
  return
}

// CHECK-LABEL: @noalias
// CHECK: {{affine.parallel|step}}
// JAM-LABEL: @noalias
// JAM-NEXT: step 4
func.func @noalias(%a: memref<9x9xi32>, %b: memref<9x9xi32> {llvm.noalias}) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %a[%i, %j] : memref<9x9xi32>
      affine.store %x, %b[%i, %j] : memref<9x9xi32>
    }
  }
  return
}

// CHECK-LABEL: @distinct_objects
// CHECK: {{affine.parallel|step}}
func.func @distinct_objects(%m: memref<9x9xi32>, %n: memref<9x9xi32>) {
  %a, %b = memref.distinct_objects %m, %n : memref<9x9xi32>, memref<9x9xi32>
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %x = affine.load %a[%i, %j] : memref<9x9xi32>
      affine.store %x, %b[%i, %j] : memref<9x9xi32>
    }
  }
  return
}
