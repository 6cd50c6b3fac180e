// RUN: mlir-opt %s -convert-ptr-to-emitc | mlir-translate -mlir-to-cpp | FileCheck %s

//      CHECK: extern "C" { static int32_t local_same(int32_t); }
// CHECK-NEXT: int32_t caller(int32_t v1) {
// CHECK-NEXT:   int32_t v2 = local_same(v1);
emitc.func @caller(%x: i32) -> i32 {
  %0 = func.call @same(%x) : (i32) -> i32
  emitc.return %0 : i32
}

// CHECK: static int32_t local_same(int32_t v1) {
func.func private @same(%x: i32) -> i32 {
  return %x : i32
}
