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
