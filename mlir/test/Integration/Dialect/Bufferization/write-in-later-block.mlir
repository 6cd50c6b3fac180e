// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -one-shot-bufferize=bufferize-function-boundaries \
// RUN: | FileCheck %s --check-prefix=IR

// IR-LABEL: func @read_before
// IR-NOT: memref.alloc
// IR: return
func.func @read_before(%t: tensor<i32>, %x: i32) -> (i32, tensor<i32>) {
  %old = tensor.extract %t[] : tensor<i32>
  cf.br ^write
^write:
  %w = tensor.insert %x into %t[] : tensor<i32>
  return %old, %w : i32, tensor<i32>
}

// IR-LABEL: func @read_or_write
// IR-NOT: memref.alloc
// IR-LABEL: func @read_after
func.func @read_or_write(%t: tensor<i32>, %x: i32, %c: i1) -> tensor<i32> {
  cf.cond_br %c, ^write, ^read
^write:
  %w = tensor.insert %x into %t[] : tensor<i32>
  return %w : tensor<i32>
^read:
  return %t : tensor<i32>
}

func.func @read_after(%t: tensor<i32>, %x: i32) {
  cf.br ^write
^write:
  %w = tensor.insert %x into %t[] : tensor<i32>
  %new = tensor.extract %w[] : tensor<i32>
  %old = tensor.extract %t[] : tensor<i32>
  vector.print %new : i32
  vector.print %old : i32
  return
}

func.func @main() {
  %k1 = arith.constant 1 : i32
  %k9 = arith.constant 9 : i32
  %t = tensor.from_elements %k1 : tensor<i32>
  // CHECK: 9
  // CHECK-NEXT: 1
  call @read_after(%t, %k9) : (tensor<i32>, i32) -> ()
  return
}
