// RUN: mlir-opt %s -split-input-file -verify-diagnostics | FileCheck %s

// CHECK: @fixed(ptr {ptr.arena_size = 4096 : i64})
func.func private @fixed(ptr {ptr.arena_size = 4096})

// CHECK: @batched(memref<?xi8> {ptr.arena_size = {bytes = #{{.*}}, symbols = ["n"]}})
func.func private @batched(memref<?xi8> {ptr.arena_size = {bytes = affine_map<()[s0] -> (s0 * 96 + 64)>, symbols = ["n"]}})

// -----

// expected-error @below {{must be a number of bytes, or a dictionary}}
func.func private @negative(ptr {ptr.arena_size = -1})

// -----

// expected-error @below {{must be a number of bytes, or a dictionary}}
func.func private @string(ptr {ptr.arena_size = "large"})

// -----

// expected-error @below {{must be a number of bytes, or a dictionary}}
func.func private @unnamed_symbol(ptr {ptr.arena_size = {bytes = affine_map<()[s0] -> (s0)>, symbols = []}})

// -----

// expected-error @below {{must be a number of bytes, or a dictionary}}
func.func private @quotient(ptr {ptr.arena_size = {bytes = affine_map<()[s0] -> (s0 floordiv 2)>, symbols = ["n"]}})
