// RUN: mlir-opt %s -normalize-memrefs -mlir-print-local-scope -o %t.mlir
// RUN: not grep "memref<.*->.*>>" %t.mlir
// RUN: mlir-opt %t.mlir -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | tr "\n" " " | FileCheck %s

// A far offset faults unless the buffer has room for it.

!shifted = memref<?xindex, affine_map<(i)[s] -> (i + s)>>
!rows = memref<?x?xindex, tied<(i, j)[n, m, s] -> (s + i * m + j)>>
!below = memref<?xindex, affine_map<(i)[s] -> (i - s)>>
!tiled = memref<?x?xindex, affine_map<(i, j)[s, t] -> (i floordiv s, j floordiv t, i mod s, j mod t)>>
!tied_tiles = memref<3x?xindex, tied<(i, j)[n, m, s] -> (j floordiv s, i + n, j mod s)>>

func.func @shifted(%n: index, %s: index) {
  %m = memref.alloc(%n)[%s] : !shifted
  affine.for %i = 0 to %n {
    %at = affine.apply affine_map<(i) -> (i)>(%i)
    affine.store %at, %m[%i] : !shifted
  }
  affine.for %i = 0 to %n {
    %v = memref.load %m[%i] : !shifted
    vector.print %v : index
  }
  memref.dealloc %m : !shifted
  return
}

func.func @rows(%n: index, %s: index) {
  %m = memref.alloc(%n, %n)[%s] : !rows
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      %at = affine.apply affine_map<(i, j) -> (i * 10 + j)>(%i, %j)
      affine.store %at, %m[%i, %j] : !rows
    }
  }
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      %v = memref.load %m[%i, %j] : !rows
      vector.print %v : index
    }
  }
  memref.dealloc %m : !rows
  return
}

func.func @below(%n: index, %s: index) {
  %m = memref.alloc(%n)[%s] : !below
  affine.for %i = 0 to %n {
    %at = affine.apply affine_map<(i) -> (i)>(%i)
    affine.store %at, %m[%i] : !below
  }
  affine.for %i = 0 to %n {
    %v = memref.load %m[%i] : !below
    vector.print %v : index
  }
  memref.dealloc %m : !below
  return
}

func.func @tiled(%n: index, %s: index) {
  %m = memref.alloc(%n, %n)[%s, %s] : !tiled
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      %at = affine.apply affine_map<(i, j) -> (i * 10 + j)>(%i, %j)
      affine.store %at, %m[%i, %j] : !tiled
    }
  }
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      %v = memref.load %m[%i, %j] : !tiled
      vector.print %v : index
    }
  }
  memref.dealloc %m : !tiled
  return
}

func.func @tied_tiles(%n: index, %s: index) {
  %m = memref.alloca(%n)[%s] : !tied_tiles
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to %n {
      %at = affine.apply affine_map<(i, j) -> (i * 10 + j)>(%i, %j)
      affine.store %at, %m[%i, %j] : !tied_tiles
    }
  }
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to %n {
      %v = memref.load %m[%i, %j] : !tied_tiles
      vector.print %v : index
    }
  }
  return
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %far = arith.constant 1000000 : index
  // CHECK: 0 1 2
  call @shifted(%c3, %far) : (index, index) -> ()
  // CHECK-SAME: 0 1 2 10 11 12 20 21 22
  call @rows(%c3, %far) : (index, index) -> ()
  // CHECK-SAME: 0 1 2
  call @below(%c3, %far) : (index, index) -> ()
  // CHECK-SAME: 0 1 2 10 11 12 20 21 22
  call @tiled(%c3, %c2) : (index, index) -> ()
  // CHECK-SAME: 0 1 2 10 11 12 20 21 22
  call @tied_tiles(%c3, %c2) : (index, index) -> ()
  return
}
