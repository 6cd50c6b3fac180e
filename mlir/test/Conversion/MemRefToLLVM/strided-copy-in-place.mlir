// RUN: mlir-opt %s -pass-pipeline="builtin.module(func.func(convert-to-llvm{filter-dialects=memref}))" \
// RUN: | FileCheck %s --implicit-check-not=llvm.func --implicit-check-not=llvm.call

// A pass on a function adds nothing to the module.

!any = memref<?x?xf32, strided<[?, ?], offset: ?>>

// CHECK-LABEL: func @in_place
//       CHECK:   llvm.cond_br
//       CHECK:   llvm.intr.memcpy
func.func @in_place(%a: !any, %b: !any) {
  memref.copy %a, %b : !any to !any
  return
}

// CHECK-LABEL: func @one_block
//       CHECK:   memref.copy
func.func @one_block(%a: !any, %b: !any, %c: i1) {
  scf.if %c {
    memref.copy %a, %b : !any to !any
  }
  return
}
