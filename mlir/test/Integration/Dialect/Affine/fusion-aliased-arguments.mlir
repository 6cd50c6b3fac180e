// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -affine-loop-fusion | %{run}
// RUN: mlir-opt %s -pass-pipeline='builtin.module(func.func(affine-loop-fusion))' | %{run}

// Each function reverses a buffer in place, through two of its names.

!m = memref<4xi32>

memref.global "private" @data : !m = dense<[1, 2, 3, 4]>

func.func private @direct(%in: !m, %out: !m) {
  %t = memref.alloc() : !m
  affine.for %i = 0 to 4 {
    %x = affine.load %in[3 - %i] : !m
    affine.store %x, %t[%i] : !m
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %t[%i] : !m
    affine.store %x, %out[%i] : !m
  }
  return
}

func.func private @indirect(%in: !m, %out: !m) {
  %t = memref.alloc() : !m
  affine.for %i = 0 to 4 {
    %x = affine.load %in[3 - %i] : !m
    affine.store %x, %t[%i] : !m
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %t[%i] : !m
    affine.store %x, %out[%i] : !m
  }
  return
}

func.func private @global(%out: !m) {
  %in = memref.get_global @data : !m
  %t = memref.alloc() : !m
  affine.for %i = 0 to 4 {
    %x = affine.load %in[3 - %i] : !m
    affine.store %x, %t[%i] : !m
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %t[%i] : !m
    affine.store %x, %out[%i] : !m
  }
  return
}

func.func private @print(%m: !m) {
  %v = affine.vector_load %m[0] : !m, vector<4xi32>
  vector.print %v : vector<4xi32>
  return
}

func.func @main() {
  %data = memref.get_global @data : !m
  // CHECK: ( 4, 3, 2, 1 )
  call @direct(%data, %data) : (!m, !m) -> ()
  call @print(%data) : (!m) -> ()
  // CHECK-NEXT: ( 1, 2, 3, 4 )
  %f = constant @indirect : (!m, !m) -> ()
  call_indirect %f(%data, %data) : (!m, !m) -> ()
  call @print(%data) : (!m) -> ()
  // CHECK-NEXT: ( 4, 3, 2, 1 )
  call @global(%data) : (!m) -> ()
  call @print(%data) : (!m) -> ()
  return
}
