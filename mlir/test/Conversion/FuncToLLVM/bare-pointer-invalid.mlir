// RUN: mlir-opt %s -convert-func-to-llvm=use-bare-ptr-memref-call-conv \
// RUN:     -split-input-file -verify-diagnostics

// expected-error @below {{cannot pass 'memref<?xi8>' as a bare pointer: the type must give its sizes, strides and offset}}
func.func @dynamic_size(%m: memref<?xi8>) {
  return
}

// expected-error @below {{cannot pass 'memref<2xi8, strided<[1], offset: ?>>' as a bare pointer}}
func.func private @dynamic_offset() -> (i32, memref<2xi8, strided<[1], offset: ?>>)

// expected-error @below {{cannot pass 'memref<*xi32>' as a bare pointer}}
func.func private @unranked(memref<*xi32>)

// -----

func.func @indirect(%f: (memref<?xi8>) -> (), %n: index) {
  %m = memref.alloca(%n) : memref<?xi8>
  // expected-error @below {{cannot pass 'memref<?xi8>' as a bare pointer}}
  func.call_indirect %f(%m) : (memref<?xi8>) -> ()
  return
}
