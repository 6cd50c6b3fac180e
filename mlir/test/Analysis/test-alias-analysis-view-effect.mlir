// RUN: mlir-opt %s -pass-pipeline='builtin.module(func.func(test-alias-analysis))' \
// RUN:     -mlir-disable-threading -o /dev/null 2>&1 | FileCheck %s

!tail = memref<?xi32, strided<[1], offset: ?>>

// The view of the test dialect has only ViewEffectOpInterface.
// CHECK-LABEL: Testing : "other_dialect"
// CHECK-DAG: low#0 <-> high#0: NoAlias
// CHECK-DAG: low#0 <-> moved#0: NoAlias
// CHECK-DAG: high#0 <-> moved#0: MustAlias
// CHECK-DAG: low#0 <-> longer#0: PartialAlias
// CHECK-DAG: low#0 <-> unknown#0: MayAlias
// CHECK-DAG: unknown#0 <-> other#0: NoAlias
func.func @other_dialect() {
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %m = memref.alloc() : memref<8xi32>
  %low = memref.subview %m[0] [4] [1] {test.ptr = "low"}
      : memref<8xi32> to memref<4xi32, strided<[1]>>
  %high = test.row_view %m[%c4] step 1 {test.ptr = "high"} : memref<8xi32> to !tail
  %moved = test.row_view %m[%c4] step 1 {moves_pointer, test.ptr = "moved"}
      : memref<8xi32> to memref<?xi32>
  %longer = test.row_view %m[%c3] step 1 {test.ptr = "longer"} : memref<8xi32> to !tail
  %unknown = test.row_view %m[%c4] step 1 {opaque, test.ptr = "unknown"} : memref<8xi32> to !tail
  %other = memref.alloc() {test.ptr = "other"} : memref<8xi32>
  return
}
