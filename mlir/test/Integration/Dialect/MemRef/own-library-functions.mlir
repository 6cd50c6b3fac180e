// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -convert-func-to-llvm -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The lowerings call the library functions that the module declares or defines.

func.func private @malloc(index) -> !llvm.ptr
func.func private @printI64(i64)
func.func private @printNewline()

func.func @main() {
  %c0 = arith.constant 0 : index
  %c16 = arith.constant 16 : index
  %three = arith.constant 3 : i64
  %p = call @malloc(%c16) : (index) -> !llvm.ptr
  call @free(%p) : (!llvm.ptr) -> ()

  %m = memref.alloc() : memref<4xi64>
  memref.store %three, %m[%c0] : memref<4xi64>
  %x = memref.load %m[%c0] : memref<4xi64>
  // CHECK: 3
  vector.print %x : i64
  // CHECK-NEXT: 3
  call @printI64(%x) : (i64) -> ()
  call @printNewline() : () -> ()

  %copy = memref.alloc() : memref<4xi64>
  %from = memref.cast %m : memref<4xi64> to memref<*xi64>
  %to = memref.cast %copy : memref<4xi64> to memref<*xi64>
  // CHECK-NEXT: 8
  memref.copy %from, %to : memref<*xi64> to memref<*xi64>
  memref.dealloc %m : memref<4xi64>
  memref.dealloc %copy : memref<4xi64>
  return
}

func.func private @free(!llvm.ptr)

func.func private @memrefCopy(%elementSize: i64, %from: !llvm.ptr, %to: !llvm.ptr) {
  vector.print %elementSize : i64
  return
}
