// RUN: mlir-opt %s -normalize-memrefs -mlir-print-local-scope | FileCheck %s

// Memrefs whose types must agree are normalized together or not at all.

#tile = affine_map<(i) -> (i floordiv 4, i mod 4)>
!tiled = memref<8xf32, #tile>
!shifted = memref<2xf32, strided<[1], offset: 1>>

// CHECK-LABEL: func private @takes_view
//  CHECK-SAME: (memref<2xf32, strided<[1], offset: 1>>, memref<2x4xf32>)
func.func private @takes_view(!shifted, !tiled)

// CHECK-LABEL: func @passes_view
//  CHECK-SAME: (%{{.+}}: memref<4xf32>, %{{.+}}: memref<2x4xf32>)
func.func @passes_view(%m: memref<4xf32>, %t: !tiled) {
  %view = memref.subview %m[1] [2] [1] : memref<4xf32> to !shifted
  call @takes_view(%view, %t) : (!shifted, !tiled) -> ()
  return
}

// CHECK-LABEL: func @passes_twice
//       CHECK:   call @passes_twice(%arg0, %arg0) : (memref<2x4xf32>, memref<2x4xf32>)
func.func @passes_twice(%a: !tiled, %b: !tiled) {
  call @passes_twice(%a, %a) : (!tiled, !tiled) -> ()
  return
}

// CHECK-LABEL: func @make() -> memref<2x4xf32>
func.func @make() -> !tiled {
  %m = memref.alloc() : !tiled
  return %m : !tiled
}

// CHECK-LABEL: llvm.func @other_kind_of_caller
//       CHECK:   memref.dealloc %{{.+}} : memref<2x4xf32>
llvm.func @other_kind_of_caller() {
  %m = func.call @make() : () -> !tiled
  memref.dealloc %m : !tiled
  llvm.return
}

// CHECK-LABEL: func private @address_taken(memref<8xf32, affine_map
func.func private @address_taken(!tiled)

// CHECK-LABEL: func @takes_address
func.func @takes_address() -> ((!tiled) -> ()) {
  %f = func.constant @address_taken : (!tiled) -> ()
  return %f : (!tiled) -> ()
}

// CHECK-LABEL: func @one_return_is_pinned
//  CHECK-SAME: memref<8xf32, affine_map{{.*}} -> memref<8xf32, affine_map
func.func @one_return_is_pinned(%m: !tiled, %cond: i1) -> !tiled {
  cf.cond_br %cond, ^argument, ^unknown
^argument:
  return %m : !tiled
^unknown:
  %unknown = builtin.unrealized_conversion_cast to !tiled
  return %unknown : !tiled
}

// CHECK-LABEL: func @stack
//       CHECK:   %[[PASSED:.+]] = memref.alloca() : memref<2x4xf32>
//       CHECK:   call @passes_twice(%[[PASSED]], %[[PASSED]])
//       CHECK:   memref.alloca() : memref<8xf32, affine_map
func.func @stack() {
  %passed = memref.alloca() : !tiled
  call @passes_twice(%passed, %passed) : (!tiled, !tiled) -> ()
  %pinned = memref.alloca() : !tiled
  %aligned = memref.assume_alignment %pinned, 4 : !tiled
  return
}

// CHECK-LABEL: func @yields_to_loop
//       CHECK:   memref.alloc() : memref<8xf32, affine_map
func.func @yields_to_loop(%init: !tiled) {
  %0 = affine.for %i = 0 to 2 iter_args(%m = %init) -> !tiled {
    %next = memref.alloc() : !tiled
    affine.yield %next : !tiled
  }
  return
}

// CHECK-LABEL: func @memref_as_element
//   CHECK-NOT:   memref<2x4xf32>
//       CHECK:   return
func.func @memref_as_element(%slot: memref<!tiled>, %a: !tiled, %b: !tiled) {
  affine.store %a, %slot[] : memref<!tiled>
  memref.store %b, %slot[] : memref<!tiled>
  %0 = affine.load %slot[] : memref<!tiled>
  %1 = memref.load %slot[] : memref<!tiled>
  return
}

// CHECK-LABEL: func @dma
//       CHECK:   affine.dma_start %arg0[0], %arg0[4]
//       CHECK:   affine.dma_start %arg1[1, 0], %arg2[0, 0]
func.func @dma(%both: !tiled, %from: !tiled, %to: !tiled, %tag: memref<1xi32>, %n: index) {
  affine.dma_start %both[0], %both[4], %tag[0], %n : !tiled, !tiled, memref<1xi32>
  affine.dma_start %from[4], %to[0], %tag[0], %n : !tiled, !tiled, memref<1xi32>
  return
}

// CHECK-LABEL: func @casts
//       CHECK:   memref.cast %arg0 : memref<2x4xf32> to memref<?x?xf32>
//       CHECK:   memref.cast %arg1 : memref<?xf32, affine_map
//       CHECK:   memref.cast %arg2 : memref<8xf32, affine_map
//       CHECK:   memref.memory_space_cast %arg3 : memref<2x4xf32> to memref<2x4xf32, 1>
func.func @casts(%a: !tiled, %b: memref<?xf32, #tile>, %c: !tiled, %d: !tiled) {
  %0 = memref.cast %a : !tiled to memref<?xf32, #tile>
  %1 = memref.cast %b : memref<?xf32, #tile> to !tiled
  %2 = memref.cast %c : !tiled to memref<*xf32>
  %3 = memref.memory_space_cast %d : !tiled to memref<8xf32, #tile, 1>
  return
}

!unused = memref<4xf32, affine_map<(i)[s] -> (i * 2)>>
!rotated = memref<4xf32, affine_map<(i)[s] -> ((i + s) mod 4)>>

// CHECK-LABEL: func @symbols
//       CHECK:   affine.load %arg0[2] : memref<7xf32>
//       CHECK:   affine.load %arg1[1] : memref<4xf32, affine_map
//       CHECK:   affine.load %{{.+}}[symbol(%arg2) - ((symbol(%arg2) + 1) floordiv 4) * 4 + 1] : memref<4xf32>
func.func @symbols(%unused: !unused, %unknown: !rotated, %s: index) {
  %0 = affine.load %unused[1] : !unused
  %1 = affine.load %unknown[1] : !rotated
  %known = memref.alloc()[%s] : !rotated
  %2 = affine.load %known[1] : !rotated
  return
}

// CHECK-LABEL: func @size_is_lost
//       CHECK:   memref.dim %arg0, %{{.+}} : memref<?xf32, affine_map
//       CHECK:   memref.dim %arg1, %{{.+}} : memref<8xf32, affine_map
func.func @size_is_lost(%dynamic: memref<?xf32, #tile>, %static: !tiled, %dim: index) -> (index, index) {
  %c0 = arith.constant 0 : index
  %0 = memref.dim %dynamic, %c0 : memref<?xf32, #tile>
  %1 = memref.dim %static, %dim : !tiled
  return %0, %1 : index, index
}
