// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Also without the folds that would answer at compile time.
// RUN: mlir-opt %s -convert-scf-to-cf -convert-vector-to-llvm -convert-to-llvm \
// RUN:     -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

!any = memref<?x?xf32, strided<[?, ?], offset: ?>>
!mapped = memref<2x3xf32, affine_map<(i, j)[s, t] -> (i * (s * 2) - j + t + 1)>>

func.func @print_is_null(%m: memref<*xf32>) {
  %0 = memref.is_null %m : memref<*xf32>
  vector.print %0 : i1
  return
}

func.func @print_signed(%value: index) {
  %0 = arith.index_cast %value : index to i64
  vector.print %0 : i64 punctuation <no_punctuation>
  return
}

func.func @print_metadata(%m: !any) {
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m
      : !any -> memref<f32>, index, index, index, index, index
  call @print_signed(%offset) : (index) -> ()
  vector.print punctuation <comma>
  call @print_signed(%sizes#0) : (index) -> ()
  vector.print punctuation <comma>
  call @print_signed(%sizes#1) : (index) -> ()
  vector.print punctuation <comma>
  call @print_signed(%strides#0) : (index) -> ()
  vector.print punctuation <comma>
  call @print_signed(%strides#1) : (index) -> ()
  vector.print punctuation <newline>
  return
}

func.func @main() {
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %c7 = arith.constant 7 : index

  %null = memref.null : memref<4x4xf32>
  %address = memref.extract_aligned_pointer_as_index %null : memref<4x4xf32> -> index
  // CHECK: 0
  vector.print %address : index

  // CHECK-NEXT: 1
  %0 = memref.cast %null : memref<4x4xf32> to memref<*xf32>
  call @print_is_null(%0) : (memref<*xf32>) -> ()
  // CHECK-NEXT: 0
  %buffer = memref.alloca() : memref<f32>
  %1 = memref.cast %buffer : memref<f32> to memref<*xf32>
  call @print_is_null(%1) : (memref<*xf32>) -> ()
  // CHECK-NEXT: 1
  %scalar = memref.null : memref<f32, 1>
  %2 = memref.memory_space_cast %scalar : memref<f32, 1> to memref<f32>
  %3 = memref.cast %2 : memref<f32> to memref<*xf32>
  call @print_is_null(%3) : (memref<*xf32>) -> ()

  // The offset, the sizes and the strides.
  // CHECK-NEXT: 0, 3, 5, 5, 1
  %dynamic = memref.null(%c3, %c5) : memref<?x?xf32>
  %4 = memref.cast %dynamic : memref<?x?xf32> to !any
  call @print_metadata(%4) : (!any) -> ()
  // CHECK-NEXT: 5, 3, 0, -2, 7
  %strided = memref.null(%c3)[%c5, %c7] : memref<?x0xf32, strided<[-2, ?], offset: ?>>
  %5 = memref.cast %strided : memref<?x0xf32, strided<[-2, ?], offset: ?>> to !any
  call @print_metadata(%5) : (!any) -> ()
  // CHECK-NEXT: 8, 2, 3, 10, -1
  %mapped = memref.null()[%c5, %c7] : !mapped
  %6 = memref.cast %mapped : !mapped to !any
  call @print_metadata(%6) : (!any) -> ()

  // It may be deallocated, and copied if it is empty.
  %empty = memref.alloca(%c3) : memref<?x0xf32>
  memref.copy %strided, %empty : memref<?x0xf32, strided<[-2, ?], offset: ?>> to memref<?x0xf32>
  memref.dealloc %null : memref<4x4xf32>
  return
}
