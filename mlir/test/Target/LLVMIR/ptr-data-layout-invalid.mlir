// RUN: mlir-translate %s -mlir-to-llvmir -verify-diagnostics

// expected-error @below {{unsupported data layout for 'ptr<1>'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<
    ptr<1> = #ptr.spec<size = 24, abi = 24, preferred = 24>>} {
}
