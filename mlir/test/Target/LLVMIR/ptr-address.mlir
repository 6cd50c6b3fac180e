// RUN: mlir-translate -mlir-to-llvmir %s | FileCheck %s

!generic = ptr<#llvm.address_space<0>>
!shared = ptr<#llvm.address_space<3>>

// CHECK-LABEL: @casts_and_comparison(ptr addrspace(3) %0)
// CHECK-NEXT: %2 = addrspacecast ptr addrspace(3) %0 to ptr
// CHECK-NEXT: %3 = ptrtoint ptr %2 to i32
// CHECK-NEXT: %4 = inttoptr i32 %3 to ptr
// CHECK-NEXT: %5 = icmp ult ptr %2, %4
llvm.func @casts_and_comparison(%p: !shared) -> i1 {
  %q = ptr.cast %p : !shared to !generic
  %i = ptr.cast_int %q : !generic to i32
  %r = ptr.cast_int %i : i32 to !generic
  %less = ptr.cmp ult, %q, %r : !generic
  llvm.return %less : i1
}
