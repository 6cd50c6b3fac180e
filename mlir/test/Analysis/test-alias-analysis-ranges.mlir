// RUN: mlir-opt %s -pass-pipeline='builtin.module(func.func(test-alias-analysis))' \
// RUN:     -mlir-disable-threading -o /dev/null 2>&1 | FileCheck %s

// CHECK-LABEL: Testing : "views"
// CHECK-DAG: low#0 <-> high#0: NoAlias
// CHECK-DAG: low#0 <-> middle#0: PartialAlias
// CHECK-DAG: high#0 <-> wrapped#0: MustAlias
// CHECK-DAG: low#0 <-> wrapped#0: NoAlias
func.func @views(%m: memref<8xi32>) {
  %low = memref.subview %m[0] [4] [1] {test.ptr = "low"}
      : memref<8xi32> to memref<4xi32, strided<[1]>>
  %high = memref.subview %m[4] [4] [1] {test.ptr = "high"}
      : memref<8xi32> to memref<4xi32, strided<[1], offset: 4>>
  %middle = memref.subview %m[2] [4] [1] {test.ptr = "middle"}
      : memref<8xi32> to memref<4xi32, strided<[1], offset: 2>>
  %c16 = arith.constant 16 : index
  %p = ptr.from_memref %m : memref<8xi32> -> ptr
  %q = ptr.ptr_add %p, %c16 : ptr, index
  %wrapped = ptr.to_memref %q {test.ptr = "wrapped"} : ptr -> memref<16xi8>
  return
}

// CHECK-LABEL: Testing : "pointers"
// CHECK-DAG: p#0 <-> next#0: MayAlias
// CHECK-DAG: p#0 <-> other#0: NoAlias
func.func @pointers() {
  %c4 = arith.constant 4 : index
  %a = memref.alloc() : memref<8xi32>
  %b = memref.alloc() : memref<8xi32>
  %p = ptr.from_memref %a {test.ptr = "p"} : memref<8xi32> -> ptr
  %next = ptr.ptr_add %p, %c4 {test.ptr = "next"} : ptr, index
  %other = ptr.from_memref %b {test.ptr = "other"} : memref<8xi32> -> ptr
  return
}
