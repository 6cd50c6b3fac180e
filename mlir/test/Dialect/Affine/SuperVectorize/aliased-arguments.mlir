// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=4 \
// RUN: | FileCheck %s --check-prefixes=CHECK,ALIAS
// RUN: mlir-opt %s -affine-super-vectorize="virtual-vector-size=4 assume-distinct-arguments" \
// RUN: | FileCheck %s --check-prefixes=CHECK,DISTINCT
// RUN: mlir-opt %s -affine-super-vectorize=virtual-vector-size=4 -mlir-disable-threading \
// RUN:     -remarks-filter-missed=affine-super-vectorize -o /dev/null 2>&1 \
// RUN: | FileCheck %s --check-prefix=REMARK --implicit-check-not=remark:

// CHECK-LABEL: func @two_arguments
//   ALIAS-NOT:   vector
//    DISTINCT:   vector.transfer_write
//      REMARK: remark: {{.*}}argument {{[01]}} {{.*}} may overlap argument {{[01]}}
func.func @two_arguments(%in: memref<8xi32>, %out: memref<8xi32>) {
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : memref<8xi32>
    affine.store %x, %out[%i] : memref<8xi32>
  }
  return
}

memref.global "private" @global : memref<8xi32>

// CHECK-LABEL: func @argument_and_global
//   ALIAS-NOT:   vector
//    DISTINCT:   vector.transfer_write
//      REMARK: remark: {{.*}}global @global
func.func @argument_and_global(%in: memref<8xi32>) {
  %out = memref.get_global @global : memref<8xi32>
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : memref<8xi32>
    affine.store %x, %out[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL: func @noalias
//       CHECK:   vector.transfer_write
func.func @noalias(%in: memref<8xi32>, %out: memref<8xi32> {llvm.noalias}) {
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : memref<8xi32>
    affine.store %x, %out[%i] : memref<8xi32>
  }
  return
}

// CHECK-LABEL: func @distinct_objects
//       CHECK:   vector.transfer_write
func.func @distinct_objects(%a: memref<8xi32>, %b: memref<8xi32>) {
  %in, %out = memref.distinct_objects %a, %b : memref<8xi32>, memref<8xi32>
  affine.for %i = 0 to 8 {
    %x = affine.load %in[%i] : memref<8xi32>
    affine.store %x, %out[%i] : memref<8xi32>
  }
  return
}
