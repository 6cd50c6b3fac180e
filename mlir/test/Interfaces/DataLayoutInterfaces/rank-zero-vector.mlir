// RUN: mlir-opt --test-data-layout-query %s | FileCheck %s

// A 0-D vector is laid out like a vector of one element.

// CHECK-LABEL: @rank_zero
func.func @rank_zero() {
  // CHECK-COUNT-2: alignment = 4{{.*}}bitsize = 32{{.*}}preferred = 4{{.*}}size = 4
  "test.data_layout_query"() : () -> vector<i32>
  "test.data_layout_query"() : () -> vector<1xi32>
  return
}
