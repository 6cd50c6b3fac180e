// RUN: mlir-opt %s -ownership-based-buffer-deallocation | FileCheck %s

// There are 2^40 paths through this function.

// CHECK-LABEL: func @many_paths
//       CHECK:   return
func.func @many_paths(%c: i1) {
  cf.br ^bb0
^bb0: cf.cond_br %c, ^bb1, ^bb1
^bb1: cf.cond_br %c, ^bb2, ^bb2
^bb2: cf.cond_br %c, ^bb3, ^bb3
^bb3: cf.cond_br %c, ^bb4, ^bb4
^bb4: cf.cond_br %c, ^bb5, ^bb5
^bb5: cf.cond_br %c, ^bb6, ^bb6
^bb6: cf.cond_br %c, ^bb7, ^bb7
^bb7: cf.cond_br %c, ^bb8, ^bb8
^bb8: cf.cond_br %c, ^bb9, ^bb9
^bb9: cf.cond_br %c, ^bb10, ^bb10
^bb10: cf.cond_br %c, ^bb11, ^bb11
^bb11: cf.cond_br %c, ^bb12, ^bb12
^bb12: cf.cond_br %c, ^bb13, ^bb13
^bb13: cf.cond_br %c, ^bb14, ^bb14
^bb14: cf.cond_br %c, ^bb15, ^bb15
^bb15: cf.cond_br %c, ^bb16, ^bb16
^bb16: cf.cond_br %c, ^bb17, ^bb17
^bb17: cf.cond_br %c, ^bb18, ^bb18
^bb18: cf.cond_br %c, ^bb19, ^bb19
^bb19: cf.cond_br %c, ^bb20, ^bb20
^bb20: cf.cond_br %c, ^bb21, ^bb21
^bb21: cf.cond_br %c, ^bb22, ^bb22
^bb22: cf.cond_br %c, ^bb23, ^bb23
^bb23: cf.cond_br %c, ^bb24, ^bb24
^bb24: cf.cond_br %c, ^bb25, ^bb25
^bb25: cf.cond_br %c, ^bb26, ^bb26
^bb26: cf.cond_br %c, ^bb27, ^bb27
^bb27: cf.cond_br %c, ^bb28, ^bb28
^bb28: cf.cond_br %c, ^bb29, ^bb29
^bb29: cf.cond_br %c, ^bb30, ^bb30
^bb30: cf.cond_br %c, ^bb31, ^bb31
^bb31: cf.cond_br %c, ^bb32, ^bb32
^bb32: cf.cond_br %c, ^bb33, ^bb33
^bb33: cf.cond_br %c, ^bb34, ^bb34
^bb34: cf.cond_br %c, ^bb35, ^bb35
^bb35: cf.cond_br %c, ^bb36, ^bb36
^bb36: cf.cond_br %c, ^bb37, ^bb37
^bb37: cf.cond_br %c, ^bb38, ^bb38
^bb38: cf.cond_br %c, ^bb39, ^bb39
^bb39: cf.cond_br %c, ^bb40, ^bb40
^bb40:
  return
}
