// RUN: mlir-opt %s -convert-spirv-to-llvm | FileCheck %s --implicit-check-not=unrealized

// CHECK-LABEL: llvm.func @carried
//  CHECK-SAME:     (%[[P:.*]]: !llvm.ptr, %[[N:.*]]: i32, %{{.*}}: i1)
//       CHECK:   llvm.br ^[[HEADER:.*]](%[[P]], %[[N]] : !llvm.ptr, i32)
//       CHECK: ^[[HEADER]](%{{.*}}: !llvm.ptr, %{{.*}}: i32):
spirv.func @carried(%p: !spirv.ptr<f32, Function>, %n: ui32, %again: i1) "None" {
  spirv.mlir.loop {
    spirv.Branch ^header(%p, %n : !spirv.ptr<f32, Function>, ui32)
  ^header(%q: !spirv.ptr<f32, Function>, %m: ui32):
    spirv.BranchConditional %again, ^continue, ^merge
  ^continue:
    spirv.Branch ^header(%q, %m : !spirv.ptr<f32, Function>, ui32)
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}

// CHECK-LABEL: llvm.func @loop_result
//       CHECK: ^{{.*}}(%[[M:.*]]: i32):
//       CHECK:   llvm.return %[[M]] : i32
spirv.func @loop_result(%n: ui32, %again: i1) -> ui32 "None" {
  %r = spirv.mlir.loop -> ui32 {
    spirv.Branch ^header(%n : ui32)
  ^header(%m: ui32):
    spirv.BranchConditional %again, ^continue, ^merge
  ^continue:
    spirv.Branch ^header(%m : ui32)
  ^merge:
    spirv.mlir.merge %m : ui32
  }
  spirv.ReturnValue %r : ui32
}

// CHECK-LABEL: llvm.func @selection_result
//  CHECK-SAME:     (%[[A:.*]]: i32, %[[B:.*]]: i32, %[[C:.*]]: i1)
//       CHECK:   llvm.cond_br %[[C]], ^{{.*}}, ^[[MERGE:.*]](%[[B]] : i32)
//       CHECK:   llvm.br ^[[MERGE]](%[[A]] : i32)
//       CHECK: ^[[MERGE]](%[[M:.*]]: i32):
//       CHECK:   llvm.return %[[M]] : i32
spirv.func @selection_result(%a: ui32, %b: ui32, %c: i1) -> ui32 "None" {
  %r = spirv.mlir.selection -> ui32 {
    spirv.BranchConditional %c, ^then, ^merge(%b : ui32)
  ^then:
    spirv.Branch ^merge(%a : ui32)
  ^merge(%m: ui32):
    spirv.mlir.merge %m : ui32
  }
  spirv.ReturnValue %r : ui32
}
