// RUN: mlir-opt %s -remove-dead-values | FileCheck %s

// CHECK-LABEL: func private @referenced
// CHECK-SAME: (%[[X:.*]]: i32, %{{.*}}: i32) -> i32
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %[[X]], %[[X]]
// CHECK-NEXT: return %[[SUM]]
func.func private @referenced(%x: i32, %unused: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

// CHECK-LABEL: func private @only_called
// CHECK-SAME: (%{{[^:]*}}: i32) -> i32
func.func private @only_called(%x: i32, %unused: i32) -> i32 {
  return %x : i32
}

// CHECK-LABEL: func @caller
func.func @caller(%x: i32) -> i32 {
  %f = constant @referenced : (i32, i32) -> i32
  %y = call_indirect %f(%x, %x) : (i32, i32) -> i32
  %dead = arith.muli %x, %x : i32
  %z = call @referenced(%y, %dead) : (i32, i32) -> i32
  %r = call @only_called(%z, %x) : (i32, i32) -> i32
  return %r : i32
}
