// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -test-lower-to-llvm \
// RUN: | mlir-translate -mlir-to-llvmir \
// RUN: | llc -relocation-model=pic -filetype=obj -o %t.o
// RUN: %host_cc %t/main.c %t.o -o %t.exe
// RUN: %t.exe | FileCheck %s

// Passes the first element of a subview of a view to a C function.

/*
//--- input.mlir
!row = memref<3xi32, strided<[1], offset: ?>>

func.func private @printRow(ptr, i32)

func.func @showRow(%memory: ptr, %shift: index, %row: index) {
  %c3 = arith.constant 3 : i32
  %bytes = ptr.to_memref %memory : ptr -> memref<64xi8>
  %matrix = memref.view %bytes[%shift][] : memref<64xi8> to memref<3x4xi32>
  %part = memref.subview %matrix[%row, 1] [1, 3] [1, 1]
      : memref<3x4xi32> to !row
  %data = ptr.from_memref first_element %part : !row -> ptr
  call @printRow(%data, %c3) : (ptr, i32) -> ()
  return
}

//--- end
*/
//--- main.c
#include <stdint.h>
#include <stdio.h>

void showRow(void *memory, intptr_t shift, intptr_t row);

// NOLINTNEXTLINE(misc-use-internal-linkage): the MLIR code calls it.
void printRow(const int32_t *data, int32_t size) {
  for (int32_t i = 0; i < size; ++i)
    printf("%d ", data[i]);
  printf("\n");
}

int main(void) {
  int32_t memory[16];
  for (int32_t i = 0; i < 16; ++i)
    memory[i] = i;
  // CHECK: 1 2 3
  showRow(memory, 0, 0);
  // CHECK-NEXT: 11 12 13
  showRow(memory, 8, 2);
  return 0;
}
