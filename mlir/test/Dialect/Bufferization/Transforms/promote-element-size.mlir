// RUN: mlir-opt %s -promote-buffers-to-stack | FileCheck %s

// Each descriptor takes 40 bytes, and the limit is 1024.
// CHECK-LABEL: func @memrefs
//  CHECK-NEXT:   memref.alloca() : memref<25xmemref<2xi32>>
//  CHECK-NEXT:   memref.alloc() : memref<26xmemref<2xi32>>
//  CHECK-NEXT:   memref.alloca() : memref<2xmemref<*xi32>>
func.func @memrefs() {
  %small = memref.alloc() : memref<25xmemref<2xi32>>
  %large = memref.alloc() : memref<26xmemref<2xi32>>
  %unranked = memref.alloc() : memref<2xmemref<*xi32>>
  return
}

// CHECK-LABEL: func @unknown_or_huge
//   CHECK-NOT:   memref.alloca
func.func @unknown_or_huge() {
  %scalable = memref.alloc() : memref<2xvector<[4]xi32>>
  %opaque = memref.alloc() : memref<2x!test.memref_element>
  %wide_element = memref.alloc() : memref<vector<134217728xi32>>
  %many_elements = memref.alloc() : memref<576460752303423488xi32>
  return
}
