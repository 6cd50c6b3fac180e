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

// Pointers have no range. For LocalAliasAnalysis, MustAlias is one allocation.
// CHECK-LABEL: Testing : "pointers"
// CHECK-DAG: p#0 <-> next#0: MustAlias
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

// CHECK-LABEL: Testing : "assumptions"
// CHECK-DAG: first#0 <-> second#0: NoAlias
// CHECK-DAG: first#0 <-> same#0: MustAlias
// CHECK-DAG: second#0 <-> same#0: MayAlias
// CHECK-DAG: first#0 <-> other#0: NoAlias
func.func @assumptions(%a: memref<?xi32>, %b: memref<?xi32>) {
  %aligned = memref.assume_alignment %a, 16 : memref<?xi32>
  %x, %y = memref.distinct_objects %b, %aligned : memref<?xi32>, memref<?xi32>
  %first = memref.subview %y[0] [4] [1] {test.ptr = "first"}
      : memref<?xi32> to memref<4xi32, strided<[1]>>
  %second = memref.subview %x[0] [4] [1] {test.ptr = "second"}
      : memref<?xi32> to memref<4xi32, strided<[1]>>
  %same = memref.subview %a[0] [4] [1] {test.ptr = "same"}
      : memref<?xi32> to memref<4xi32, strided<[1]>>
  %other = memref.subview %a[4] [4] [1] {test.ptr = "other"}
      : memref<?xi32> to memref<4xi32, strided<[1], offset: 4>>
  return
}

!window = memref<4xi32, strided<[1], offset: ?>, #ptr.generic_space>

// CHECK-LABEL: Testing : "metadata"
// CHECK-DAG: m#0 <-> again#0: MustAlias
// CHECK-DAG: m#0 <-> next#0: NoAlias
// CHECK-DAG: m#0 <-> unknown#0: MayAlias
func.func @metadata(%arg: !window, %other: !ptr.ptr_metadata<!window>) {
  %c16 = arith.constant 16 : index
  %m = memref.assume_alignment %arg, 4 {test.ptr = "m"} : !window
  %p = ptr.to_ptr %m : !window -> !ptr.ptr<#ptr.generic_space>
  %q = ptr.ptr_add %p, %c16 : !ptr.ptr<#ptr.generic_space>, index
  %own = ptr.get_metadata %m : !window
  %again = ptr.from_ptr %p metadata %own {test.ptr = "again"}
      : !ptr.ptr<#ptr.generic_space> -> !window
  %next = ptr.from_ptr %q metadata %own {test.ptr = "next"}
      : !ptr.ptr<#ptr.generic_space> -> !window
  %unknown = ptr.from_ptr %p metadata %other {test.ptr = "unknown"}
      : !ptr.ptr<#ptr.generic_space> -> !window
  return
}
