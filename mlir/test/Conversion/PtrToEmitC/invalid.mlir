// RUN: mlir-opt %s -split-input-file -convert-ptr-to-emitc -verify-diagnostics

// expected-error @below {{cannot be converted: C has no type 'memref<?xf32>'}}
// expected-note @below {{run -ptr-calling-convention and -convert-memref-to-ptr first}}
func.func @memref(%m: memref<?xf32>) {
  return
}

// -----

func.func @parallel() {
  // expected-error @below {{has no equivalent in EmitC}}
  // expected-note @below {{run -convert-scf-to-cf first}}
  scf.forall (%i) in (4) {
  }
  return
}

// -----

// expected-error @below {{cannot be converted: it is not in a function}}
%c0 = arith.constant 0 : i32

// -----

// expected-error @below {{cannot be converted: C has no type '!emitc.array<4xf32>'}}
func.func @array(%a: !emitc.array<4xf32>) -> !emitc.array<4xf32> {
  return %a : !emitc.array<4xf32>
}
