// DEFINE: %{run} = -test-lower-to-llvm | mlir-runner -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_c_runner_utils | FileCheck %s

// RUN: mlir-opt %s -buffer-loop-hoisting %{run}
// RUN: mlir-opt %s -pass-pipeline='builtin.module(func.func(promote-buffers-to-stack))' \
// RUN: | mlir-opt %{run}

func.func @consume(%m: memref<4xindex>) {
  %c0 = arith.constant 0 : index
  %v = memref.load %m[%c0] : memref<4xindex>
  vector.print %v : index
  memref.dealloc %m : memref<4xindex>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  // CHECK: 0
  // CHECK: 1
  // CHECK: 2
  scf.for %i = %c0 to %c3 step %c1 {
    %m = memref.alloc() : memref<4xindex>
    memref.store %i, %m[%c0] : memref<4xindex>
    %v = memref.load %m[%c0] : memref<4xindex>
    vector.print %v : index
    %view = memref.reinterpret_cast %m to offset: [0], sizes: [], strides: []
        : memref<4xindex> to memref<index>
    memref.dealloc %view : memref<index>
  }

  // CHECK: 0
  // CHECK: 1
  // CHECK: 2
  scf.for %i = %c0 to %c3 step %c1 {
    %m = memref.alloc() : memref<4xindex>
    memref.store %i, %m[%c0] : memref<4xindex>
    func.call @consume(%m) : (memref<4xindex>) -> ()
  }

  // CHECK: 0
  // CHECK: 1
  // CHECK: 2
  %slot = memref.alloca() : memref<memref<4xindex>>
  scf.for %i = %c0 to %c3 step %c1 {
    %m = memref.alloc() : memref<4xindex>
    memref.store %i, %m[%c0] : memref<4xindex>
    memref.store %m, %slot[] : memref<memref<4xindex>>
    %stored = memref.load %slot[] : memref<memref<4xindex>>
    func.call @consume(%stored) : (memref<4xindex>) -> ()
  }
  return
}
