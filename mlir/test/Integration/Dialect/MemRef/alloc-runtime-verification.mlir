// RUN: mlir-opt %s -generate-runtime-verification -expand-strided-metadata -lower-affine \
// RUN:     -test-cf-assert -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils 2>&1 \
// RUN: | FileCheck %s --implicit-check-not='^ '

!shifted = memref<?xf32, affine_map<(i)[s] -> (i + s)>>
!reversed = memref<?x?xf32, tied<(i, j)[n, m, s] -> (s - i * m + j)>>

func.func @shifted(%n: index, %s: index) {
  vector.print str "shifted\n"
  %m = memref.alloc(%n)[%s] : !shifted
  memref.dealloc %m : !shifted
  return
}

func.func @reversed(%n: index, %s: index) {
  vector.print str "reversed\n"
  %m = memref.alloca(%n, %n)[%s] : !reversed
  return
}

func.func @main() {
  %minus1 = arith.constant -1 : index
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index

  // An empty memref reaches no position.
  // CHECK-COUNT-3: {{^}}shifted
  call @shifted(%c3, %c0) : (index, index) -> ()
  call @shifted(%c0, %minus1) : (index, index) -> ()
  // CHECK: memref.alloc(
  // CHECK: ^ layout reaches a negative position
  call @shifted(%c3, %minus1) : (index, index) -> ()

  // The last row starts 6 elements before the first.
  // CHECK-COUNT-2: {{^}}reversed
  call @reversed(%c3, %c6) : (index, index) -> ()
  // CHECK: memref.alloca(
  // CHECK: ^ layout reaches a negative position
  call @reversed(%c3, %c5) : (index, index) -> ()
  return
}
