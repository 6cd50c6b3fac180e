// RUN: mlir-opt %s -convert-bufferization-to-memref -verify-diagnostics

// The second row would lie before the start of the buffer.
!reversed = memref<?x?xi32, strided<[-8, 1]>>

func.func @negative_stride(%m: !reversed) -> !reversed {
  // expected-error @below {{failed to legalize operation 'bufferization.clone'}}
  %c = bufferization.clone %m : !reversed to !reversed
  return %c : !reversed
}
