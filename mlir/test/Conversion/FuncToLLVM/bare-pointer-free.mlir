// RUN: mlir-opt %s -finalize-memref-to-llvm \
// RUN:     -convert-func-to-llvm=use-bare-ptr-memref-call-conv \
// RUN:     -split-input-file -verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @make
func.func private @make() -> memref<i32> {
  // CHECK: llvm.call @aligned_alloc
  %m = memref.alloc() {alignment = 64} : memref<i32>
  return %m : memref<i32>
}

func.func @freed_by_the_caller() {
  %m = call @make() : () -> memref<i32>
  memref.dealloc %m : memref<i32>
  return
}

// -----

// CHECK-LABEL: func @exported
func.func @exported() -> memref<i32> {
  // CHECK: llvm.call @aligned_alloc
  %m = memref.alloc() {alignment = 64} : memref<i32>
  return %m : memref<i32>
}

// -----

func.func private @release(%m: memref<i32>) {
  memref.dealloc %m : memref<i32>
  return
}

func.func @views(%shift: index) {
  %c0 = arith.constant 0 : index
  %a = memref.alloc() : memref<8xi8>
  %start = memref.view %a[%c0][] : memref<8xi8> to memref<i32>
  call @release(%start) : (memref<i32>) -> ()
  %b = memref.alloc() : memref<8xi8>
  // expected-error @below {{a bare pointer to this view cannot stand for the allocated pointer, which is needed after a call}}
  %inside = memref.view %b[%shift][] : memref<8xi8> to memref<i32>
  call @release(%inside) : (memref<i32>) -> ()
  return
}

// -----

llvm.func @malloc(i64) -> !llvm.ptr
func.func private @read(memref<i32>)

// CHECK-LABEL: func @not_from_an_alloc
func.func @not_from_an_alloc(%size: i64, %bump: i64, %step: i64) -> !llvm.ptr {
  // CHECK: llvm.call @malloc
  %p = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  %address = llvm.ptrtoint %p : !llvm.ptr to i64
  %bumped = llvm.add %address, %bump : i64
  %excess = llvm.urem %bumped, %step : i64
  %rounded = llvm.sub %bumped, %excess : i64
  %q = llvm.inttoptr %rounded : i64 to !llvm.ptr
  return %q : !llvm.ptr
}

// -----

func.func private @identity(%m: memref<i32>) -> memref<i32> {
  return %m : memref<i32>
}

// CHECK-LABEL: func @only_the_other_is_freed
func.func @only_the_other_is_freed(%pool: memref<8xi8>, %n: index) {
  %view = memref.view %pool[%n][] : memref<8xi8> to memref<i32>
  %heap = memref.alloc() : memref<i32>
  %0 = call @identity(%view) : (memref<i32>) -> memref<i32>
  %1 = call @identity(%heap) : (memref<i32>) -> memref<i32>
  %2:2 = scf.for %i = %n to %n step %n iter_args(%a = %0, %b = %1) -> (memref<i32>, memref<i32>) {
    scf.yield %a, %b : memref<i32>, memref<i32>
  }
  // CHECK: llvm.call @free
  memref.dealloc %2#1 : memref<i32>
  return
}
