// RUN: mlir-opt %s -canonicalize | FileCheck %s

// CHECK-LABEL: func @masked_read_then_write
//       CHECK:   vector.transfer_read
//       CHECK:   vector.transfer_write
func.func @masked_read_then_write(%a: tensor<4xi32>, %b: tensor<4xi32>, %mask: vector<4xi1>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 9 : i32
  %v = vector.transfer_read %a[%c0], %pad, %mask {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %r = vector.transfer_write %v, %b[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: func @read_then_masked_write
//       CHECK:   vector.transfer_read
//       CHECK:   vector.transfer_write
func.func @read_then_masked_write(%a: tensor<4xi32>, %b: tensor<4xi32>, %mask: vector<4xi1>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 9 : i32
  %v = vector.transfer_read %a[%c0], %pad {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %r = vector.transfer_write %v, %b[%c0], %mask {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: func @read_then_write_in_mask_op
//       CHECK:   vector.transfer_read
//       CHECK:   vector.transfer_write
func.func @read_then_write_in_mask_op(%a: tensor<4xi32>, %b: tensor<4xi32>, %mask: vector<4xi1>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 9 : i32
  %v = vector.transfer_read %a[%c0], %pad {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %r = vector.mask %mask {
    vector.transfer_write %v, %b[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  } : vector<4xi1> -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: func @write_then_read_in_mask_op
//       CHECK:   vector.transfer_write
//       CHECK:   vector.transfer_read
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

// CHECK-LABEL: func @write_then_write_in_mask_op
//       CHECK:   vector.transfer_write
//       CHECK:   vector.transfer_write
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

// CHECK-LABEL: func @no_mask
//  CHECK-NEXT:   return %arg0
func.func @no_mask(%a: tensor<4xi32>, %b: tensor<4xi32>, %mask: vector<4xi1>) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 9 : i32
  %v = vector.transfer_read %a[%c0], %pad {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %r = vector.transfer_write %v, %b[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %r : tensor<4xi32>
}
