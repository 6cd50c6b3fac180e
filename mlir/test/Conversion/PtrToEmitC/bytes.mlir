// RUN: mlir-opt %s -record-memref-types -ptr-calling-convention -convert-memref-to-ptr \
// RUN:     -canonicalize -convert-ptr-to-emitc=language=c \
// RUN: | mlir-translate -mlir-to-cpp | FileCheck %s

// The caller may pass an array of bytes, or one that holds another type.
// CHECK-LABEL: void view(int8_t* v1, float v2) {
//  CHECK-NEXT:   ((mlir_aliasing_float*) v1)[0] = v2;
func.func @view(%bytes: memref<4xi8>, %x: f32) {
  %c0 = arith.constant 0 : index
  %view = memref.view %bytes[%c0][] : memref<4xi8> to memref<f32>
  memref.store %x, %view[] : memref<f32>
  return
}

// CHECK-LABEL: void side_by_side(const int8_t* v1, float* v2) {
//  CHECK-NEXT:   v2[0] = (float) v1[0];
func.func @side_by_side(%byte: memref<i8>, %out: memref<f32>) {
  %x = memref.load %byte[] : memref<i8>
  %y = arith.sitofp %x : i8 to f32
  memref.store %y, %out[] : memref<f32>
  return
}
