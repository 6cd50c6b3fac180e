// RUN: mlir-opt %s -test-emulate-narrow-int="arith-compute-bitwidth=1 memref-load-bitwidth=8" -split-input-file -verify-diagnostics

func.func @column(%i: index, %pad: i4) -> vector<4xi4> {
  %m = memref.alloc() : memref<4x4xi4>
  // expected-error @below {{failed to legalize operation 'vector.transfer_read'}}
  %v = vector.transfer_read %m[%i, %i], %pad {permutation_map = affine_map<(i, j) -> (i)>} : memref<4x4xi4>, vector<4xi4>
  return %v : vector<4xi4>
}

// -----

func.func @in_mask_region(%i: index, %pad: i4, %mask: vector<4xi1>) -> vector<4xi4> {
  %m = memref.alloc() : memref<8xi4>
  %v = vector.mask %mask {
    // expected-error @below {{failed to legalize operation 'vector.transfer_read'}}
    vector.transfer_read %m[%i], %pad : memref<8xi4>, vector<4xi4>
  } : vector<4xi1> -> vector<4xi4>
  return %v : vector<4xi4>
}
