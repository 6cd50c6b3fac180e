// RUN: mlir-opt %s -ownership-based-buffer-deallocation | FileCheck %s
// RUN: mlir-opt %s -ownership-based-buffer-deallocation=private-function-dynamic-ownership \
// RUN: | FileCheck %s

// CHECK-LABEL: func private @unreachable
//       CHECK:   cf.br ^bb1(%{{.*}}, %{{.*}} : memref<f32>, i1)
//  CHECK-NEXT: ^bb1(
//   CHECK-NOT: ^bb2
func.func private @unreachable() -> memref<f32> {
  %m = memref.alloc() : memref<f32>
  cf.br ^exit(%m : memref<f32>)
^branches:
  cf.br ^exit(%m : memref<f32>)
^returns:
  return %m : memref<f32>
^exit(%result: memref<f32>):
  return %result : memref<f32>
}
