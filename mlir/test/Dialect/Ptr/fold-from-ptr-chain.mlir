// RUN: mlir-opt %s -canonicalize=top-down=false | FileCheck %s

!ptr = !ptr.ptr<#ptr.generic_space>
!memref = memref<?xf32, #ptr.generic_space>

// The outer round trip folds. The inner one has the metadata of another memref.
// CHECK-LABEL: @inner_round_trip_differs
// CHECK-SAME: (%[[A:[^:]*]]: {{.*}}, %[[B:[^:]*]]: {{.*}}) ->
// CHECK-NEXT: %[[P:.*]] = ptr.to_ptr %[[A]]
// CHECK-NEXT: %[[METADATA:.*]] = ptr.get_metadata %[[B]]
// CHECK-NEXT: %[[M:.*]] = ptr.from_ptr %[[P]] metadata %[[METADATA]]
// CHECK-NEXT: return %[[M]], %[[M]]
func.func @inner_round_trip_differs(%a: !memref, %b: !memref) -> (!memref, !memref) {
  %p = ptr.to_ptr %a : !memref -> !ptr
  %of_b = ptr.get_metadata %b : !memref
  %inner = ptr.from_ptr %p metadata %of_b : !ptr -> !memref
  %q = ptr.to_ptr %inner : !memref -> !ptr
  %of_inner = ptr.get_metadata %inner : !memref
  %outer = ptr.from_ptr %q metadata %of_inner : !ptr -> !memref
  return %inner, %outer : !memref, !memref
}
