// RUN: mlir-opt %s -split-input-file -verify-diagnostics \
// RUN:     -convert-func-to-llvm=use-bare-ptr-memref-call-conv

func.func @exported(%n: index) -> memref<f32> {
  %pool = memref.alloc() : memref<8xi8>
  // expected-error @below {{a caller in another module cannot free a bare pointer to this view}}
  %view = memref.view %pool[%n][] : memref<8xi8> to memref<f32>
  return %view : memref<f32>
}

// -----

func.func @exported_with_its_buffer(%n: index) -> (memref<8xi8>, memref<f32>) {
  %pool = memref.alloc() : memref<8xi8>
  %view = memref.view %pool[%n][] : memref<8xi8> to memref<f32>
  return %pool, %view : memref<8xi8>, memref<f32>
}

// -----

func.func private @make(%n: index, %c: i1, %other: memref<f32>) -> memref<f32> {
  %pool = memref.alloc() : memref<8xi8>
  // expected-error @below {{a bare pointer to this view cannot stand for the allocated pointer}}
  %view = memref.view %pool[%n][] : memref<8xi8> to memref<f32>
  %either = scf.if %c -> memref<f32> {
    scf.yield %view : memref<f32>
  } else {
    scf.yield %other : memref<f32>
  }
  return %either : memref<f32>
}

func.func @frees_the_base(%n: index, %c: i1, %other: memref<f32>) {
  %m = call @make(%n, %c, %other) : (index, i1, memref<f32>) -> memref<f32>
  %base, %offset = memref.extract_strided_metadata %m : memref<f32> -> memref<f32>, index
  memref.dealloc %base : memref<f32>
  return
}

// -----

func.func private @make(%n: index) -> memref<f32> {
  %pool = memref.alloc() : memref<8xi8>
  // expected-error @below {{a bare pointer to this view cannot stand for the allocated pointer}}
  %view = memref.view %pool[%n][] : memref<8xi8> to memref<f32>
  return %view : memref<f32>
}

func.func private @hands_it_on(%n: index) -> memref<f32> {
  %m = call @make(%n) : (index) -> memref<f32>
  return %m : memref<f32>
}

// -----

func.func private @release(%m: memref<f32>) {
  memref.dealloc %m : memref<f32>
  return
}

func.func @no_shift() {
  %c0 = arith.constant 0 : index
  %pool = memref.alloc() : memref<8xi8>
  %view = memref.view %pool[%c0][] : memref<8xi8> to memref<f32>
  call @release(%view) : (memref<f32>) -> ()
  return
}
