// RUN: mlir-opt %s -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp \
// RUN: | FileCheck %s

// CHECK: #define [[$NO_UNROLL:[a-zA-Z_]+]] _Pragma("GCC unroll 1")

// CHECK-LABEL: void only_volatile({{.*}}) {
//       CHECK:   volatile int8_t {{.*}}[1];
//       CHECK:   [[$NO_UNROLL]]
//  CHECK-NEXT:   for (
func.func @only_volatile(%n: index, %x: i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %p = ptr.alloca %c1 x i8 : ptr
  scf.for %i = %c0 to %n step %c1 {
    ptr.store volatile %x, %p : i8, ptr
  }
  return
}

// A plain access to a volatile variable would be undefined.
// CHECK-LABEL: int8_t also_plain({{.*}}) {
//   CHECK-NOT:   volatile int8_t {{.*}}[1];
//   CHECK-NOT:   [[$NO_UNROLL]]
//       CHECK:   return
func.func @also_plain(%n: index, %x: i8) -> i8 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %p = ptr.alloca %c1 x i8 : ptr
  ptr.store volatile %x, %p : i8, ptr
  scf.for %i = %c0 to %n step %c1 {
    ptr.store %x, %p : i8, ptr
  }
  %y = ptr.load %p : ptr -> i8
  return %y : i8
}
