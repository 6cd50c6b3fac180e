// RUN: mlir-opt %s -convert-arith-to-emitc | FileCheck %s

// CHECK-LABEL: func @divide
//       CHECK:   %[[Q:.*]] = emitc.div {{.*}} : (!emitc.ptrdiff_t, !emitc.ptrdiff_t) -> !emitc.ptrdiff_t
//       CHECK:   emitc.cast %[[Q]] : !emitc.ptrdiff_t to !emitc.size_t
//       CHECK:   emitc.rem {{.*}} : (!emitc.ptrdiff_t, !emitc.ptrdiff_t) -> !emitc.ptrdiff_t
func.func @divide(%a: index, %b: index) -> (index, index) {
  %q = arith.divsi %a, %b : index
  %r = arith.remsi %a, %b : index
  return %q, %r : index, index
}
