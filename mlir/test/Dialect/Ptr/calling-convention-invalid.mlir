// RUN: mlir-opt %s -ptr-calling-convention -split-input-file -verify-diagnostics

func.func private @square(memref<?x?xf32> {ptr.dims = ["n", "n"]})

func.func @address() {
  // expected-error @below {{cannot take the address of a function with 'ptr.dims': an indirect call knows only the type}}
  %f = func.constant @square : (memref<?x?xf32>) -> ()
  return
}

// -----

func.func private @callee(memref<f32>)

func.func @unknown_call(%m: memref<f32>) {
  // expected-error @below {{op cannot be updated for the new signature of @callee}}
  "test.conversion_call_op"(%m) {callee = @callee} : (memref<f32>) -> ()
  return
}

// -----

func.func @release(%m: memref<f32>) {
  memref.dealloc %m : memref<f32>
  return
}

func.func @shifted(%n: index) {
  %pool = memref.alloc() : memref<8xi8>
  // expected-error @below {{a bare pointer to this view cannot stand for the allocated pointer}}
  %view = memref.view %pool[%n][] : memref<8xi8> to memref<f32>
  call @release(%view) : (memref<f32>) -> ()
  return
}

// -----

func.func @returns_a_view(%n: index) -> memref<f32> {
  %pool = memref.alloc() : memref<8xi8>
  // expected-error @below {{a caller in another module cannot free a bare pointer to this view}}
  %view = memref.view %pool[%n][] : memref<8xi8> to memref<f32>
  return %view : memref<f32>
}
