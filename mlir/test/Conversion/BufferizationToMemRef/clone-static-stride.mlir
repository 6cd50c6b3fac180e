// RUN: mlir-opt %s -convert-bufferization-to-memref -verify-diagnostics

!padded = memref<?x?xi32, strided<[8, 1]>>

func.func @rows_may_be_shorter(%m: !padded) -> !padded {
  // expected-error @below {{failed to legalize operation 'bufferization.clone'}}
  %c = bufferization.clone %m : !padded to !padded
  return %c : !padded
}
