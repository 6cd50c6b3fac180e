// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: @add_constants
// CHECK-SAME: (%[[P:.*]]: ptr)
func.func @add_constants(%p: ptr) -> (ptr, ptr) {
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %back = arith.constant -12 : index
  // CHECK: %[[C12:.*]] = arith.constant 12
  // CHECK: %[[SUM:.*]] = ptr.ptr_add %[[P]], %[[C12]]
  %0 = ptr.ptr_add %p, %c4 : ptr, index
  %1 = ptr.ptr_add %0, %c8 : ptr, index
  %2 = ptr.ptr_add %1, %back : ptr, index
  // CHECK: return %[[SUM]], %[[P]]
  return %1, %2 : ptr, ptr
}

// CHECK-LABEL: @sum_overflows
// CHECK-COUNT-4: ptr.ptr_add
func.func @sum_overflows(%p: ptr) -> ptr {
  %narrow = arith.constant 100 : i8
  %wide = arith.constant 0x7FFFFFFF : index
  %0 = ptr.ptr_add %p, %narrow : ptr, i8
  %1 = ptr.ptr_add %0, %narrow : ptr, i8
  %2 = ptr.ptr_add %1, %wide : ptr, index
  %3 = ptr.ptr_add %2, %wide : ptr, index
  return %3 : ptr
}

// CHECK-LABEL: @diff
// CHECK-SAME: %[[N:.*]]: index
func.func @diff(%p: ptr, %n: index) -> (i8, index, i64) {
  // CHECK: %[[ZERO:.*]] = arith.constant 0 : i8
  %q = ptr.ptr_add %p, %n : ptr, index
  %0 = ptr.ptr_diff %q, %q : ptr -> i8
  %1 = ptr.ptr_diff %q, %p : ptr -> index
  // CHECK: %[[OTHER:.*]] = ptr.ptr_diff {{.*}} -> i64
  %2 = ptr.ptr_diff %q, %p : ptr -> i64
  // CHECK: return %[[ZERO]], %{{arg1}}, %[[OTHER]]
  return %0, %1, %2 : i8, index, i64
}

// CHECK-LABEL: @other_allocation
// CHECK-NEXT: ptr.ptr_diff
// CHECK-NEXT: ptr.ptr_add
// CHECK-COUNT-2: ptr.cast_int
func.func @other_allocation(%p: ptr, %q: ptr) -> ptr {
  %d = ptr.ptr_diff %q, %p : ptr -> index
  %r = ptr.ptr_add %p, %d : ptr, index
  %i = ptr.cast_int %r : ptr to i64
  %s = ptr.cast_int %i : i64 to ptr
  return %s : ptr
}

// CHECK-LABEL: @cmp
func.func @cmp(%p: ptr<3>) -> (i1, i1, i1, i1) {
  %null = ptr.constant #ptr.null : ptr<3>
  %zero = ptr.constant #ptr.address<0> : ptr<3>
  %0 = ptr.cmp ule, %p, %p : ptr<3>
  %1 = ptr.cmp ugt, %p, %p : ptr<3>
  %2 = ptr.cmp ne, %null, %null : ptr<3>
  // CHECK: %[[UNKNOWN:.*]] = ptr.cmp eq, %null, %address
  %3 = ptr.cmp eq, %null, %zero : ptr<3>
  // CHECK: return %true, %false, %false, %[[UNKNOWN]]
  return %0, %1, %2, %3 : i1, i1, i1, i1
}

// CHECK-LABEL: @cast
// CHECK-SAME: (%[[P:.*]]: ptr<3>)
func.func @cast(%p: ptr<3>) -> (ptr<3>, ptr<3>, ptr<1>, ptr<1>) {
  // CHECK: %[[NULL:.*]] = ptr.constant #ptr.null : ptr<1>
  %null = ptr.constant #ptr.null : ptr
  %same = ptr.cast %p : ptr<3> to ptr<3>
  // CHECK: %[[GENERIC:.*]] = ptr.cast %[[P]]
  %generic = ptr.cast %p : ptr<3> to ptr
  %back = ptr.cast %generic : ptr to ptr<3>
  // CHECK: %[[THIRD:.*]] = ptr.cast %[[GENERIC]]
  %third = ptr.cast %generic : ptr to ptr<1>
  %0 = ptr.cast %null : ptr to ptr<1>
  // CHECK: return %[[P]], %[[P]], %[[THIRD]], %[[NULL]]
  return %same, %back, %third, %0 : ptr<3>, ptr<3>, ptr<1>, ptr<1>
}

// CHECK-LABEL: @stays_translatable
// CHECK-NOT: arith
// CHECK: llvm.mlir.constant(8 : i32)
// CHECK-NOT: arith
llvm.func @stays_translatable(%p: ptr<#llvm.address_space<0>>) -> i32 {
  %four = llvm.mlir.constant(4 : i32) : i32
  %q = ptr.ptr_add %p, %four : ptr<#llvm.address_space<0>>, i32
  %r = ptr.ptr_add %q, %four : ptr<#llvm.address_space<0>>, i32
  %zero = ptr.ptr_diff %r, %r : ptr<#llvm.address_space<0>> -> i32
  llvm.return %zero : i32
}

// CHECK-LABEL: @comparison_stays_translatable
// CHECK-NEXT: ptr.cmp eq
llvm.func @comparison_stays_translatable(%p: ptr<#llvm.address_space<0>>) -> i1 {
  %same = ptr.cmp eq, %p, %p : ptr<#llvm.address_space<0>>
  llvm.return %same : i1
}
