// A call may pass one pointer for two `restrict` parameters, without a warning.

// RUN: mlir-opt %s -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp -o %t.c
// RUN: FileCheck %s < %t.c
// RUN: %host_cc -std=c11 -Wall -Wextra -Werror -c %t.c -o %t.o

// CHECK: #pragma GCC diagnostic ignored "-Wrestrict"

func.func private @move(ptr {llvm.noalias}, ptr {llvm.noalias})

func.func @guarded(%p: ptr, %apart: i1) {
  scf.if %apart {
    func.call @move(%p, %p) : (ptr, ptr) -> ()
  }
  return
}
