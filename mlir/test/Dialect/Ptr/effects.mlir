// RUN: mlir-opt %s -inline -cse | FileCheck %s

func.func private @read(%p: ptr) -> i32 {
  %0 = ptr.load %p : ptr -> i32
  return %0 : i32
}

// CHECK-LABEL: @loads_merge_until_a_store
// CHECK-NEXT: %[[FIRST:.*]] = ptr.load
// CHECK-NEXT: ptr.store
// CHECK-NEXT: %[[LAST:.*]] = ptr.load
// CHECK-NEXT: return %[[FIRST]], %[[LAST]]
func.func @loads_merge_until_a_store(%p: ptr, %q: ptr) -> (i32, i32) {
  %0 = call @read(%p) : (ptr) -> i32
  %1 = call @read(%p) : (ptr) -> i32
  %unused = call @read(%q) : (ptr) -> i32
  ptr.store %0, %q : i32, ptr
  %2 = call @read(%p) : (ptr) -> i32
  return %1, %2 : i32, i32
}

// CHECK-LABEL: @volatile_loads_stay
// CHECK-COUNT-2: ptr.load volatile
func.func @volatile_loads_stay(%p: ptr) {
  %0 = ptr.load volatile %p : ptr -> i32
  %1 = ptr.load volatile %p : ptr -> i32
  return
}
