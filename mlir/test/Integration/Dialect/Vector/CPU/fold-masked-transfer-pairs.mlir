// RUN: mlir-opt %s -canonicalize -lower-vector-mask \
// RUN:     -one-shot-bufferize=bufferize-function-boundaries \
// RUN:     -convert-vector-to-scf -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// CHECK: ( 1, 2, 9, 9 )
func.func @masked_read_then_write(%a: tensor<4xi32>, %b: tensor<4xi32>, %mask: vector<4xi1>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 9 : i32
  %v = vector.transfer_read %a[%c0], %pad, %mask {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %r = vector.transfer_write %v, %b[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK: ( 1, 2, 7, 8 )
func.func @read_then_masked_write(%a: tensor<4xi32>, %b: tensor<4xi32>, %mask: vector<4xi1>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 9 : i32
  %v = vector.transfer_read %a[%c0], %pad {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %r = vector.transfer_write %v, %b[%c0], %mask {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK: ( 1, 2, 7, 8 )
func.func @read_then_write_in_mask_op(%a: tensor<4xi32>, %b: tensor<4xi32>, %mask: vector<4xi1>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 9 : i32
  %v = vector.transfer_read %a[%c0], %pad {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %r = vector.mask %mask {
    vector.transfer_write %v, %b[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  } : vector<4xi1> -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK: ( -1, -2, 9, 9 )
func.func @write_then_read_in_mask_op(%a: tensor<4xi32>, %b: tensor<4xi32>, %mask: vector<4xi1>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 9 : i32
  %vector = arith.constant dense<[-1, -2, -3, -4]> : vector<4xi32>
  %w = vector.transfer_write %vector, %b[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  %x = vector.mask %mask {
    vector.transfer_read %w[%c0], %pad {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  } : vector<4xi1> -> vector<4xi32>
  %r = vector.transfer_write %x, %a[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK: ( -1, -2, 9, 9 )
func.func @write_then_write_in_mask_op(%a: tensor<4xi32>, %b: tensor<4xi32>, %mask: vector<4xi1>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 9 : i32
  %vector = arith.constant dense<[-1, -2, -3, -4]> : vector<4xi32>
  %v = vector.transfer_read %a[%c0], %pad, %mask {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %w = vector.transfer_write %v, %b[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  %r = vector.mask %mask {
    vector.transfer_write %vector, %w[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  } : vector<4xi1> -> tensor<4xi32>
  return %r : tensor<4xi32>
}

func.func @show(%t: tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %v = vector.transfer_read %t[%c0], %pad : tensor<4xi32>, vector<4xi32>
  vector.print %v : vector<4xi32>
  return
}

func.func @main() {
  %a = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %b = arith.constant dense<[5, 6, 7, 8]> : tensor<4xi32>
  %mask = vector.constant_mask [2] : vector<4xi1>
  %0 = call @masked_read_then_write(%a, %b, %mask)
      : (tensor<4xi32>, tensor<4xi32>, vector<4xi1>) -> tensor<4xi32>
  call @show(%0) : (tensor<4xi32>) -> ()
  %1 = call @read_then_masked_write(%a, %b, %mask)
      : (tensor<4xi32>, tensor<4xi32>, vector<4xi1>) -> tensor<4xi32>
  call @show(%1) : (tensor<4xi32>) -> ()
  %2 = call @read_then_write_in_mask_op(%a, %b, %mask)
      : (tensor<4xi32>, tensor<4xi32>, vector<4xi1>) -> tensor<4xi32>
  call @show(%2) : (tensor<4xi32>) -> ()
  %3 = call @write_then_read_in_mask_op(%a, %b, %mask)
      : (tensor<4xi32>, tensor<4xi32>, vector<4xi1>) -> tensor<4xi32>
  call @show(%3) : (tensor<4xi32>) -> ()
  %4 = call @write_then_write_in_mask_op(%a, %b, %mask)
      : (tensor<4xi32>, tensor<4xi32>, vector<4xi1>) -> tensor<4xi32>
  call @show(%4) : (tensor<4xi32>) -> ()
  return
}
