// RUN: mlir-opt %s -convert-func-to-llvm=use-bare-ptr-memref-call-conv \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -convert-func-to-llvm=use-bare-ptr-memref-call-conv \
// RUN:     -canonicalize -inline -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -finalize-memref-to-llvm -canonicalize -cse \
// RUN:     -convert-func-to-llvm=use-bare-ptr-memref-call-conv -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -finalize-memref-to-llvm \
// RUN:     -convert-func-to-llvm=use-bare-ptr-memref-call-conv -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// An over-aligned buffer can be read and freed through one pointer.

// CHECK: 7
// CHECK-NEXT: 8

// A lowering that runs before these are converted calls stand-ins.
func.func private @malloc(i64) -> !llvm.ptr
func.func private @aligned_alloc(i64, i64) -> !llvm.ptr

func.func private @make() -> memref<i32> {
  %seven = arith.constant 7 : i32
  %m = memref.alloc() {alignment = 4096} : memref<i32>
  memref.store %seven, %m[] : memref<i32>
  return %m : memref<i32>
}

func.func private @consume(%m: memref<i32>) {
  %x = memref.load %m[] : memref<i32>
  vector.print %x : i32
  memref.dealloc %m : memref<i32>
  return
}

// The default alignment of these elements is their size.
func.func private @release(%a: memref<2xvector<i32>>, %b: memref<3xvector<3x64xi32>>) {
  %c1 = arith.constant 1 : index
  %x = memref.load %a[%c1] : memref<2xvector<i32>>
  %scalar = vector.extract %x[] : i32 from vector<i32>
  vector.print %scalar : i32
  memref.dealloc %a : memref<2xvector<i32>>
  memref.dealloc %b : memref<3xvector<3x64xi32>>
  return
}

func.func @main() {
  %m = call @make() : () -> memref<i32>
  %slot = memref.alloca() : memref<memref<i32>>
  memref.store %m, %slot[] : memref<memref<i32>>
  %loaded = memref.load %slot[] : memref<memref<i32>>
  call @consume(%loaded) : (memref<i32>) -> ()

  %eight = arith.constant dense<8> : vector<i32>
  %a = memref.alloc() : memref<2xvector<i32>>
  %b = memref.alloc() : memref<3xvector<3x64xi32>>
  %c1 = arith.constant 1 : index
  memref.store %eight, %a[%c1] : memref<2xvector<i32>>
  %release = constant @release : (memref<2xvector<i32>>, memref<3xvector<3x64xi32>>) -> ()
  call_indirect %release(%a, %b) : (memref<2xvector<i32>>, memref<3xvector<3x64xi32>>) -> ()
  return
}
