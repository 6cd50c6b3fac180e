// The interpreter accepts the program as it is, and finds each false fact.

// DEFINE: %{interpret} = mlir-opt -mlir-print-op-generic -mlir-print-local-scope \
// DEFINE: | mlir-memref-stress --interpret=-

// RUN: cat %s | %{interpret} | FileCheck %s
// CHECK: {{^}}7{{$}}
// CHECK-NOT: {{.}}

// RUN: sed 's/test.a/llvm.noalias/' %s | %{interpret} > %t || true
// RUN: sed 's/test.a/llvm.readonly/' %s | %{interpret} >> %t || true
// RUN: sed 's/test.a/llvm.nocapture/' %s | %{interpret} >> %t || true
// RUN: sed 's/test.c/llvm.nofree/' %s | %{interpret} >> %t || true
// RUN: sed 's/align = 4/align = 8/' %s | %{interpret} >> %t || true
// RUN: sed 's/%%other, 16/%%other, 32/' %s | %{interpret} >> %t || true
// RUN: sed 's/objects %%low, %%other/objects %%low, %%high/' %s | %{interpret} >> %t || true
// RUN: FileCheck %s --check-prefix=FALSE < %t
// FALSE: error: memref.load violates llvm.noalias
// FALSE: error: memref.store violates llvm.readonly
// FALSE: error: memref.load violates llvm.nocapture
// FALSE: error: memref.dealloc violates llvm.nofree
// FALSE: error: func.call violates llvm.align
// FALSE: error: memref.assume_alignment states an alignment
// FALSE: error: memref.distinct_objects has two operands in one allocation

!one = memref<i32>

func.func @f(%a: !one {test.a}, %b: !one {llvm.readonly, llvm.nocapture},
             %apart: !one {llvm.noalias, llvm.align = 4}, %c: !one {test.c}) -> !one {
  %seven = arith.constant 7 : i32
  memref.store %seven, %a[] : !one
  %value = memref.load %b[] : !one
  memref.store %value, %apart[] : !one
  memref.dealloc %c : !one
  return %a : !one
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %bytes = memref.alloca() {alignment = 8} : memref<8xi8>
  %low = memref.view %bytes[%c0][] : memref<8xi8> to !one
  %high = memref.view %bytes[%c4][] : memref<8xi8> to !one
  %other = memref.alloc() {alignment = 16} : !one
  %aligned = memref.assume_alignment %other, 16 : !one
  %distinct:2 = memref.distinct_objects %low, %other : !one, !one
  %result = call @f(%low, %low, %high, %other) : (!one, !one, !one, !one) -> !one
  %value = memref.load %result[] : !one
  vector.print %value : i32
  return
}
