// RUN: mlir-translate -mlir-to-cpp %s | FileCheck %s

// CHECK: void prototype(void) {
emitc.func @prototype() attributes {emitc.void_list} {
  return
}

// CHECK: void plain() {
emitc.func @plain() {
  return
}

// CHECK: void with_argument(int32_t v1) {
emitc.func @with_argument(%x: i32) attributes {emitc.void_list} {
  return
}
