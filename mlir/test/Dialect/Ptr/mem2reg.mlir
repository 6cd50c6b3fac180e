// RUN: mlir-opt %s -sroa -mem2reg | FileCheck %s --implicit-check-not=memref.

// CHECK-LABEL: @second
// CHECK-SAME: %[[Q:[^:]*]]: ptr<1>)
// CHECK-NOT: ub.poison
// CHECK: return %[[Q]]
func.func @second(%p: ptr<1>, %q: ptr<1>) -> ptr<1> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pair = memref.alloca() : memref<2xptr<1>>
  memref.store %p, %pair[%c0] : memref<2xptr<1>>
  memref.store %q, %pair[%c1] : memref<2xptr<1>>
  %0 = memref.load %pair[%c1] : memref<2xptr<1>>
  return %0 : ptr<1>
}

// CHECK-LABEL: @set_on_one_path
// CHECK: %[[UNSET:.*]] = ub.poison : ptr
// CHECK: cf.cond_br %{{.*}}, ^{{.*}}, ^{{.*}}(%[[UNSET]] : ptr)
func.func @set_on_one_path(%p: ptr, %set: i1) -> ptr {
  %slot = memref.alloca() : memref<ptr>
  cf.cond_br %set, ^store, ^join
^store:
  memref.store %p, %slot[] : memref<ptr>
  cf.br ^join
^join:
  %0 = memref.load %slot[] : memref<ptr>
  return %0 : ptr
}
