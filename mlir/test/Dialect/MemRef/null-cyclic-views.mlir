// RUN: mlir-opt %s -canonicalize | FileCheck %s

// Views may form a cycle in a graph region, or in an unreachable block.

// CHECK: memref.is_null
// CHECK: memref.dealloc
%a = memref.reinterpret_cast %b to offset: [0], sizes: [4], strides: [1]
    : memref<2x2xf32> to memref<4xf32>
%b = memref.reshape %a(%shape) : (memref<4xf32>, memref<2xindex>) -> memref<2x2xf32>
%shape = "test.shape"() : () -> memref<2xindex>
%null = memref.is_null %a : memref<4xf32>
"test.use"(%null) : (i1) -> ()
memref.dealloc %a : memref<4xf32>

// CHECK-LABEL: func @unreachable(
//  CHECK-NEXT:   return
func.func @unreachable() {
  return
^dead:
  %0 = memref.reinterpret_cast %1 to offset: [0], sizes: [4], strides: [1]
      : memref<2x2xf32> to memref<4xf32>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [2, 2] : memref<4xf32> into memref<2x2xf32>
  memref.dealloc %0 : memref<4xf32>
  return
}
