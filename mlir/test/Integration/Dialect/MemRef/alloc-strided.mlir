// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | tr "\n" " " | FileCheck %s
// RUN: mlir-opt %s -lower-affine -finalize-memref-to-llvm=use-aligned-alloc -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | tr "\n" " " | FileCheck %s
// RUN: mlir-opt %s -convert-memref-to-ptr -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | tr "\n" " " | FileCheck %s

// A far offset faults unless the buffer has room for it.

!shifted = memref<?xindex, affine_map<(i)[s] -> (i + s)>>
!rows = memref<?x?xindex, tied<(i, j)[n, m, s] -> (s + i * m + j)>>
!rounded = memref<?x?xindex, tied<(i, j)[n, m, s] -> (i * (m ceildiv 4) * 4 + j + s floordiv 3 + s mod 3)>>
!spread = memref<?xindex, strided<[?]>>
!reversed = memref<?xindex, strided<[-1], offset: ?>>
!columns = memref<3x?xindex, tied<(i, j)[n, m] -> (i + j * n)>>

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

func.func @spread(%n: index, %s: index) {
  %m = memref.alloc(%n)[%s] : !spread
  affine.for %i = 0 to %n {
    %at = affine.apply affine_map<(i) -> (i)>(%i)
    affine.store %at, %m[%i] : !spread
  }
  affine.for %i = 0 to %n {
    %v = memref.load %m[%i] : !spread
    vector.print %v : index
  }
  memref.dealloc %m : !spread
  return
}

func.func @reversed(%n: index, %s: index) {
  %m = memref.alloc(%n)[%s] {alignment = 64} : !reversed
  affine.for %i = 0 to %n {
    %at = affine.apply affine_map<(i) -> (i)>(%i)
    affine.store %at, %m[%i] : !reversed
  }
  affine.for %i = 0 to %n {
    %v = memref.load %m[%i] : !reversed
    vector.print %v : index
  }
  memref.dealloc %m : !reversed
  return
}

func.func @columns(%n: index, %s: index) {
  %m = memref.alloca(%n) : !columns
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to %n {
      %at = affine.apply affine_map<(i, j) -> (i * 10 + j)>(%i, %j)
      affine.store %at, %m[%i, %j] : !columns
    }
  }
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to %n {
      %v = memref.load %m[%i, %j] : !columns
      vector.print %v : index
    }
  }
  return
}

func.func @rounded(%n: index, %s: index) {
  %m = memref.alloc(%n, %n)[%s] : !rounded
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      %at = affine.apply affine_map<(i, j) -> (i * 10 + j)>(%i, %j)
      affine.store %at, %m[%i, %j] : !rounded
    }
  }
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      %v = memref.load %m[%i, %j] : !rounded
      vector.print %v : index
    }
  }
  memref.dealloc %m : !rounded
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
  call @spread(%c3, %far) : (index, index) -> ()
  // CHECK-SAME: 0 1 2
  call @reversed(%c3, %far) : (index, index) -> ()
  // CHECK-SAME: 0 1 2 10 11 12 20 21 22
  call @columns(%c3, %c2) : (index, index) -> ()
  // CHECK-SAME: 0 1 2 10 11 12 20 21 22
  call @rounded(%c3, %far) : (index, index) -> ()
  return
}
