// RUN: mlir-opt %s -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp \
// RUN: | FileCheck %s --implicit-check-not=unused --implicit-check-not='extern "C"'
// RUN: mlir-opt %s -convert-ptr-to-emitc -convert-ptr-to-emitc | mlir-translate -mlir-to-cpp \
// RUN: | FileCheck %s --check-prefix=CPP

//      CHECK: #include <stdbool.h>
// CHECK-NEXT: #include <stddef.h>
// CHECK-NEXT: #include <stdint.h>
//  CHECK-NOT: #include
//      CHECK: typedef struct pair_result {
// CHECK-NEXT:   ptrdiff_t r0;
// CHECK-NEXT:   bool r1;
// CHECK-NEXT: } pair_result;

//      CHECK: void declared(void);
// CHECK-NEXT: static ptrdiff_t local_a_b(ptrdiff_t);
// CHECK-NEXT: pair_result pair(ptrdiff_t, bool);
//      CHECK: static ptrdiff_t local_a_b(ptrdiff_t v1) {
//      CHECK: pair_result pair(ptrdiff_t v1, bool v2) {

//     CPP: extern "C" {
// CPP-NOT: #include
//     CPP: pair_result pair(ptrdiff_t v1, bool v2) {
//     CPP: } // extern "C"

module attributes {dlti.dl_spec = #dlti.dl_spec<>} {
  func.func private @declared()
  func.func private @unused_declaration(memref<?xf32>)

  func.func private @unused_recursion() {
    call @unused_recursion() : () -> ()
    return
  }

  func.func private @a.b(%x: index) -> index
      attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
    call @declared() : () -> ()
    return %x : index
  }

  func.func @pair(%x: index, %c: i1 {llvm.noundef}) -> (index, i1) {
    %y = call @a.b(%x) : (index) -> index
    return %y, %c : index, i1
  ^unreachable:
    return %x, %c : index, i1
  }
}
