// RUN: mlir-opt %s -specialize-memref-arguments -convert-scf-to-cf -convert-to-llvm \
// RUN:   -reconcile-unrealized-casts -mlir-print-debuginfo \
// RUN: | mlir-translate -mlir-to-llvmir | FileCheck %s

// The two bodies get neither the visibility nor the subprogram of the function.

#file = #llvm.di_file<"fill.c" in "">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C,
    file = #file, isOptimized = true, emissionKind = Full>
#fill = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file,
    name = "fill", file = #file, subprogramFlags = Definition,
    type = #llvm.di_subroutine_type<>>
#block = #llvm.di_lexical_block<scope = #fill, file = #file, line = 2, column = 1>

// CHECK: define hidden void @fill({{.*}} !dbg
// CHECK: define internal void @fill_specialized({{.*}} !dbg
// CHECK:   store float {{.*}} !dbg
// CHECK: define internal void @fill_general({{.*}} !dbg
// CHECK:   store float {{.*}} !dbg
// CHECK-COUNT-3: distinct !DISubprogram(name: "fill"
func.func @fill(%m: memref<?xf32, strided<[?]>>, %v: f32, %n: index)
    attributes {visibility_ = 1} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    memref.store %v, %m[%i] : memref<?xf32, strided<[?]>> loc(fused<#block>["fill.c":3:1])
  }
  return
} loc(fused<#fill>["fill.c":1:1])
