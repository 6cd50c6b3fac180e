// RUN: mlir-opt %s -finalize-memref-to-llvm | FileCheck %s

// CHECK-LABEL: func @ranked
//       CHECK:   %[[POINTER:.+]] = llvm.addrspacecast %{{.+}} : !llvm.ptr<1> to !llvm.ptr
//       CHECK:   llvm.call @free(%[[POINTER]])
func.func @ranked(%m: memref<i32, 1>) {
  memref.dealloc %m : memref<i32, 1>
  return
}

// CHECK-LABEL: func @unranked
//       CHECK:   %[[POINTER:.+]] = llvm.addrspacecast %{{.+}} : !llvm.ptr<1> to !llvm.ptr
//       CHECK:   llvm.call @free(%[[POINTER]])
func.func @unranked(%m: memref<*xf32, 1>) {
  memref.dealloc %m : memref<*xf32, 1>
  return
}

// CHECK-LABEL: func @unknown
//  CHECK-NEXT:   memref.dealloc
func.func @unknown(%m: memref<*xf32, "device">) {
  memref.dealloc %m : memref<*xf32, "device">
  return
}
