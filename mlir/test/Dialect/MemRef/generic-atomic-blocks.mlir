// RUN: mlir-opt %s -verify-diagnostics

func.func @other_return(%m: memref<i32>) {
  // expected-error @below {{expects its region to return with 'memref.atomic_yield', found 'llvm.return'}}
  %old = memref.generic_atomic_rmw %m[] : memref<i32> {
  ^bb0(%x: i32):
    llvm.return %x : i32
  }
  return
}
