// RUN: split-file %s %t
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=c | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cc -std=c11 -O2 -Wall -Wextra -Werror -fsanitize=undefined,float-cast-overflow \
// RUN:     -fsanitize-undefined-trap-on-error %t/main.c -o %t.exe -lm
// RUN: %t.exe | FileCheck %s
// RUN: mlir-opt %t/input.mlir -convert-ptr-to-emitc=language=cpp | mlir-translate -mlir-to-cpp -o %t/input.h
// RUN: %host_cxx -std=c++17 -O2 -Wall -Wextra -Werror -x c++ %t/main.c -o %t.exe
// RUN: %t.exe | FileCheck %s
// RUN: FileCheck %s --check-prefix=CODE --input-file=%t/input.h

// G++ 12 crashes on a subscript of a literal with one lane.
// CODE: mlir_make_1xindex(7).lanes[0]

//--- input.mlir
func.func @run() {
  // CHECK: 100% "{}" ??/ \
  vector.print str "100% \"{}\" ??/ \\\n"
  // CHECK-NEXT: -3
  %0 = arith.constant -3 : i4
  vector.print %0 : i4
  // CHECK-NEXT: 200
  %bits = arith.constant 200 : i8
  %1 = builtin.unrealized_conversion_cast %bits : i8 to ui8
  vector.print %1 : ui8
  // CHECK-NEXT: ( ( 1.5, -2 ), ( inf, 1e+10 ) )
  %2 = arith.constant dense<[[1.5, -2.0], [0x7F800000, 1.0e10]]> : vector<2x2xf32>
  vector.print %2 : vector<2x2xf32>
  // CHECK-NEXT: ( 1, 0 ), ( 7 )
  %3 = arith.constant dense<[true, false]> : vector<2xi1>
  %4 = arith.constant dense<7> : vector<index>
  vector.print %3 : vector<2xi1> punctuation <comma>
  vector.print %4 : vector<index>
  return
}

//--- main.c
#include "input.h"

int main(void) {
  run();
  return 0;
}
