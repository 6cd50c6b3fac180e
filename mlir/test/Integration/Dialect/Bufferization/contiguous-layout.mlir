// RUN: mlir-opt %s -o %t.mlir \
// RUN:     -one-shot-bufferize="bufferize-function-boundaries function-boundary-type-conversion=contiguous-layout-map"
// RUN: FileCheck %s --check-prefix=IR < %t.mlir
// RUN: mlir-opt %t.mlir -generate-runtime-verification -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s

// IR-LABEL: func @element
//   IR-NOT:   memref.{{alloc|copy}}
//       IR:   memref.collapse_shape %arg0
//   IR-NOT:   memref.{{alloc|copy}}
func.func @element(%t: tensor<?x?xi32>, %i: index) -> i32 {
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  %v = tensor.extract %flat[%i] : tensor<?xi32>
  return %v : i32
}

// IR-LABEL: func @of_rows
//   IR-NOT:   memref.{{alloc|copy}}
func.func @of_rows(%t: tensor<?x?xi32>, %first: index, %count: index, %i: index) -> i32 {
  %c1 = arith.constant 1 : index
  %cols = tensor.dim %t, %c1 : tensor<?x?xi32>
  %rows = tensor.extract_slice %t[%first, 0] [%count, %cols] [1, 1]
      : tensor<?x?xi32> to tensor<?x?xi32>
  %v = call @element(%rows, %i) : (tensor<?x?xi32>, index) -> i32
  return %v : i32
}

// IR-LABEL: func @flatten_rows
//   IR-NOT:   memref.{{alloc|copy}}
func.func @flatten_rows(%t: tensor<?x?xi32>, %first: index, %count: index, %i: index) -> i32 {
  %c1 = arith.constant 1 : index
  %cols = tensor.dim %t, %c1 : tensor<?x?xi32>
  %rows = tensor.extract_slice %t[%first, 0] [%count, %cols] [1, 1]
      : tensor<?x?xi32> to tensor<?x?xi32>
  %flat = tensor.collapse_shape %rows [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  %again = tensor.expand_shape %flat [[0, 1]] output_shape [%cols, %count]
      : tensor<?xi32> into tensor<?x?xi32>
  %v = call @element(%again, %i) : (tensor<?x?xi32>, index) -> i32
  return %v : i32
}

// IR-LABEL: func @of_block
//       IR:   memref.copy
func.func @of_block(%t: tensor<?x?xi32>, %first: index, %count: index, %i: index) -> i32 {
  %block = tensor.extract_slice %t[%first, 0] [%count, %count] [1, 1]
      : tensor<?x?xi32> to tensor<?x?xi32>
  %v = call @element(%block, %i) : (tensor<?x?xi32>, index) -> i32
  return %v : i32
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %static = arith.constant dense<[[0, 1, 2], [10, 11, 12], [20, 21, 22]]> : tensor<3x3xi32>
  %t = tensor.cast %static : tensor<3x3xi32> to tensor<?x?xi32>
  // CHECK: 20
  %a = call @of_rows(%t, %c1, %c2, %c3) : (tensor<?x?xi32>, index, index, index) -> i32
  vector.print %a : i32
  // CHECK-NEXT: 20
  %c = call @flatten_rows(%t, %c1, %c2, %c3) : (tensor<?x?xi32>, index, index, index) -> i32
  vector.print %c : i32
  // CHECK-NEXT: 21
  %b = call @of_block(%t, %c1, %c2, %c3) : (tensor<?x?xi32>, index, index, index) -> i32
  vector.print %b : i32
  return
}
