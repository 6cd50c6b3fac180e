// RUN: mlir-opt %s -finalize-memref-to-llvm | FileCheck %s
// RUN: mlir-opt %s -convert-to-llvm=filter-dialects=memref | FileCheck %s

// CHECK-LABEL: func @default_space
//       CHECK:   %[[NULL:.+]] = llvm.mlir.zero : !llvm.ptr
//       CHECK:   llvm.insertvalue %[[NULL]], %{{.+}}[0]
//       CHECK:   llvm.insertvalue %[[NULL]], %{{.+}}[1]
func.func @default_space() -> memref<f32> {
  %0 = memref.null : memref<f32>
  return %0 : memref<f32>
}

// CHECK-LABEL: func @other_space
//       CHECK:   %[[POINTER:.+]] = llvm.extractvalue %{{.+}}[1]
//       CHECK:   %[[ZERO:.+]] = llvm.mlir.zero : !llvm.ptr
//       CHECK:   %[[NULL:.+]] = llvm.addrspacecast %[[ZERO]] : !llvm.ptr to !llvm.ptr<3>
//       CHECK:   llvm.icmp "eq" %[[POINTER]], %[[NULL]]
func.func @other_space(%m: memref<4xf32, 3>) -> i1 {
  %0 = memref.is_null %m : memref<4xf32, 3>
  return %0 : i1
}

// CHECK-LABEL: func @divided_stride
//   CHECK-NOT:   memref.null
//       CHECK:   llvm.sdiv
func.func @divided_stride(%s: index) {
  %0 = memref.null()[%s] : memref<8xf32, affine_map<(i)[s] -> (i * (s floordiv 2))>>
  return
}

// CHECK-LABEL: func @not_normalized
//  CHECK-NEXT:   memref.null
func.func @not_normalized() {
  %0 = memref.null : memref<8xf32, affine_map<(i) -> (i floordiv 4, i mod 4)>>
  return
}
