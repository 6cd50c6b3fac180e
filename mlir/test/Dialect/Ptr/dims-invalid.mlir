// RUN: mlir-opt %s -split-input-file -verify-diagnostics

// expected-error @below {{attribute "ptr.dims" of argument 0 needs a ranked memref}}
func.func private @unranked(memref<*xf32> {ptr.dims = ["n"]})

// -----

// expected-error @below {{must have one string for each dimension}}
func.func private @too_few(memref<?x?xf32> {ptr.dims = ["n"]})

// -----

// expected-error @below {{must have "" for the static dimension 1}}
func.func private @static(memref<?x4xf32> {ptr.dims = ["m", "n"]})

// -----

// expected-error @below {{attribute "ptr.dim" of argument 0 is not known}}
func.func private @misspelled(memref<?xf32> {ptr.dim = ["n"]})

// -----

// expected-error @below {{attribute "ptr.dims" is not allowed on a result}}
func.func private @result() -> (memref<?xf32> {ptr.dims = ["n"]})
