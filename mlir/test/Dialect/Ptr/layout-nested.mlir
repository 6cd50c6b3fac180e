// RUN: mlir-opt %s -test-data-layout-query -split-input-file -verify-diagnostics \
// RUN: | FileCheck %s

!ptr = !ptr.ptr<#ptr.generic_space>
#spec = #dlti.dl_spec<
  #dlti.dl_entry<!ptr, #ptr.spec<size = 32, abi = 32, preferred = 32>>>
module attributes {dlti.dl_spec = #spec} {
  // CHECK-LABEL: @same_entry_twice
  func.func @same_entry_twice() {
    "test.op_with_data_layout"() ({
      // CHECK: bitsize = 32
      "test.data_layout_query"() : () -> !ptr
      "test.maybe_terminator"() : () -> ()
    }) {dlti.dl_spec = #spec} : () -> ()
    return
  }
}

// -----

!ptr = !ptr.ptr<#ptr.generic_space>
// expected-note @below {{enclosing op with data layout}}
module attributes {dlti.dl_spec = #dlti.dl_spec<
    #dlti.dl_entry<!ptr, #ptr.spec<size = 32, abi = 32, preferred = 32>>>} {
  // expected-error @below {{data layout does not combine with layouts of enclosing ops}}
  "test.op_with_data_layout"() ({
    "test.maybe_terminator"() : () -> ()
  }) {dlti.dl_spec = #dlti.dl_spec<
    #dlti.dl_entry<!ptr, #ptr.spec<size = 64, abi = 32, preferred = 32>>>} : () -> ()
}

// -----

// CHECK-LABEL: @no_entry
func.func @no_entry() {
  // CHECK: alignment = 8
  // CHECK-SAME: bitsize = 64
  // CHECK-SAME: index = 64
  // CHECK-SAME: preferred = 8
  "test.data_layout_query"() : () -> ptr<3>
  return
}

// -----

// expected-error @below {{expected layout attribute for 'ptr<1>' to be a #ptr.spec attribute}}
module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<!ptr.ptr<1>, 32>>} {
}
