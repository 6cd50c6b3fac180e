// RUN: mlir-opt %s -test-emulate-narrow-int="arith-compute-bitwidth=1 memref-load-bitwidth=8" -canonicalize -mlir-print-local-scope | FileCheck %s --check-prefix=NARROW
// RUN: mlir-opt %s -memref-emulate-wide-int="widest-int-supported=32" | FileCheck %s --check-prefix=WIDE

// NARROW-LABEL: func @narrow_static
//       NARROW:   memref.null : memref<8xi8, 1>
func.func @narrow_static() -> memref<3x5xi4, 1> {
  %0 = memref.null : memref<3x5xi4, 1>
  return %0 : memref<3x5xi4, 1>
}

// NARROW-LABEL: func @narrow_rank_zero
//       NARROW:   memref.null : memref<i8>
func.func @narrow_rank_zero() -> memref<i4> {
  %0 = memref.null : memref<i4>
  return %0 : memref<i4>
}

// NARROW-LABEL: func @narrow_rank_zero_with_offset
//       NARROW:   %[[OFFSET:.+]] = affine.apply affine_map<()[s0] -> (s0 floordiv 2)>()[%arg0]
//       NARROW:   memref.null()[%[[OFFSET]]] : memref<i8, strided<[], offset: ?>>
func.func @narrow_rank_zero_with_offset(%offset: index) -> memref<i4, strided<[], offset: ?>> {
  %0 = memref.null()[%offset] : memref<i4, strided<[], offset: ?>>
  return %0 : memref<i4, strided<[], offset: ?>>
}

// NARROW-LABEL: func @narrow_dynamic
//   NARROW-DAG:   %[[SIZE:.+]] = affine.max affine_map<()[s0] -> (4, s0 * 4)>()[%arg0]
//   NARROW-DAG:   %[[OFFSET:.+]] = affine.apply affine_map<()[s0] -> (s0 floordiv 2)>()[%arg1]
//       NARROW:   memref.null(%[[SIZE]])[%[[OFFSET]]] : memref<?xi8, strided<[1], offset: ?>>
func.func @narrow_dynamic(%rows: index, %offset: index, %stride: index) -> memref<?x8xi4, strided<[?, 1], offset: ?>> {
  %0 = memref.null(%rows)[%offset, %stride] : memref<?x8xi4, strided<[?, 1], offset: ?>>
  return %0 : memref<?x8xi4, strided<[?, 1], offset: ?>>
}

// NARROW-LABEL: func @narrow_is_null
//       NARROW:   memref.is_null %arg0 : memref<4xi8>
func.func @narrow_is_null(%m: memref<8xi4>) -> i1 {
  %0 = memref.is_null %m : memref<8xi4>
  return %0 : i1
}

// WIDE-LABEL: func @wide
//       WIDE:   memref.null : memref<4xvector<2xi32>>
//       WIDE:   memref.is_null %{{.+}} : memref<4xvector<2xi32>>
func.func @wide() -> i1 {
  %0 = memref.null : memref<4xi64>
  %1 = memref.alloc() : memref<4xi64>
  %2 = memref.is_null %1 : memref<4xi64>
  return %2 : i1
}
