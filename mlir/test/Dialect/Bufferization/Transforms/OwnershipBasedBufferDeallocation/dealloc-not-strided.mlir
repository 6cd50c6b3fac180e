// RUN: mlir-opt %s -ownership-based-buffer-deallocation | FileCheck %s --check-prefix=OWNED
// RUN: mlir-opt %s -buffer-deallocation-pipeline | FileCheck %s

!tiled = memref<4xf32, affine_map<(i) -> (i floordiv 2, i mod 2)>>

func.func private @use(!tiled)

// OWNED-LABEL: func @allocated
//       OWNED:   %[[M:.*]] = memref.alloc()
//       OWNED:   bufferization.dealloc (%[[M]] :
// CHECK-LABEL: func @allocated
//       CHECK:   %[[M:.*]] = memref.alloc()
//       CHECK:   memref.dealloc %[[M]]
func.func @allocated() {
  %m = memref.alloc() : !tiled
  call @use(%m) : (!tiled) -> ()
  return
}

// CHECK-LABEL: func @yielded
//       CHECK:   %[[R:.*]] = scf.if
//       CHECK:   call @use(%[[R]])
//       CHECK:   memref.dealloc %[[R]]
func.func @yielded(%c: i1, %other: !tiled) {
  %r = scf.if %c -> !tiled {
    %m = memref.alloc() : !tiled
    scf.yield %m : !tiled
  } else {
    scf.yield %other : !tiled
  }
  call @use(%r) : (!tiled) -> ()
  return
}
