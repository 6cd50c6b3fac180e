// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines
// RUN: mlir-opt %s -convert-vector-to-scf -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

!any = memref<?xi32, strided<[?], offset: ?>>

memref.global "private" @data : memref<6xi32> = dense<[10, 11, 12, 13, 14, 15]>

func.func @print_pointers(%m: memref<*xi32>) {
  %aligned = ptr.from_memref %m : memref<*xi32> -> ptr
  %first = ptr.from_memref first_element %m : memref<*xi32> -> ptr
  %allocated = ptr.from_memref allocated %m : memref<*xi32> -> ptr
  %0 = ptr.load %aligned : ptr -> i32
  %1 = ptr.load %first : ptr -> i32
  %2 = ptr.cast_int %allocated : ptr to index
  vector.print %0 : i32
  vector.print %1 : i32
  vector.print %2 : index
  return
}

func.func @wrap(%p: ptr, %size: index, %offset: index, %stride: index) -> !any {
  %tag = ptr.constant #ptr.address<64> : ptr
  %0 = ptr.to_memref %p(%size)[%offset, %stride] allocated %tag : ptr -> !any
  return %0 : !any
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %back = arith.constant -2 : index
  %m = memref.get_global @data : memref<6xi32>
  %p = ptr.from_memref %m : memref<6xi32> -> ptr

  // The identity layout has row-major strides.
  // CHECK: 14
  %matrix = ptr.to_memref %p(%c2, %c3) : ptr -> memref<?x?xi32>
  %0 = memref.load %matrix[%c1, %c1] : memref<?x?xi32>
  vector.print %0 : i32

  // CHECK-NEXT: 11
  %reversed = call @wrap(%p, %c3, %c5, %back) : (ptr, index, index, index) -> !any
  %1 = memref.load %reversed[%c2] : !any
  vector.print %1 : i32

  // CHECK-NEXT: 10
  // CHECK-NEXT: 15
  // CHECK-NEXT: 64
  %unranked = memref.cast %reversed : !any to memref<*xi32>
  call @print_pointers(%unranked) : (memref<*xi32>) -> ()

  // CHECK-NEXT: 1
  %null = ptr.constant #ptr.null : ptr
  %none = call @wrap(%null, %c3, %c1, %c1) : (ptr, index, index, index) -> !any
  %2 = memref.is_null %none : !any
  vector.print %2 : i1
  return
}
