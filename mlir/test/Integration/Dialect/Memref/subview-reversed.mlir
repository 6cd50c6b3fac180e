// RUN: mlir-opt %s -canonicalize -test-lower-to-llvm \
// RUN: | mlir-cpu-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A subview that reverses its source can have the type of the source.

// CHECK: 11

!any = memref<2xi32, strided<[?], offset: ?>>
memref.global "private" @data : memref<2xi32> = dense<[10, 11]>
func.func @test(%m: !any) {
  %c0 = arith.constant 0 : index
  %s = memref.subview %m[1] [2] [-1] : !any to !any
  %x = memref.load %s[%c0] : !any
  vector.print %x : i32
  return
}
func.func @main() {
  %g = memref.get_global @data : memref<2xi32>
  %m = memref.cast %g : memref<2xi32> to !any
  call @test(%m) : (!any) -> ()
  return
}
