// RUN: mlir-opt %s -buffer-loop-hoisting | FileCheck %s
// RUN: mlir-opt %s -promote-buffers-to-stack | FileCheck %s --check-prefix=STACK

func.func private @unknown(memref<4xf32>)

// CHECK-LABEL: func @heap_buffer_stays
// CHECK-NEXT:    scf.for
// CHECK-NEXT:      memref.alloc()
func.func @heap_buffer_stays(%lower: index, %upper: index, %step: index) {
  scf.for %i = %lower to %upper step %step {
    %m = memref.alloc() : memref<4xf32>
    func.call @unknown(%m) : (memref<4xf32>) -> ()
  }
  return
}

// No callee can free a buffer on the stack.
// CHECK-LABEL: func @stack_buffer_moves
// CHECK-NEXT:    memref.alloca()
// CHECK-NEXT:    scf.for
func.func @stack_buffer_moves(%lower: index, %upper: index, %step: index) {
  scf.for %i = %lower to %upper step %step {
    %m = memref.alloca() : memref<4xf32>
    func.call @unknown(%m) : (memref<4xf32>) -> ()
  }
  return
}

// STACK-LABEL: func @only_one_is_passed
// STACK-NEXT:    %[[PASSED:.*]] = memref.alloc()
// STACK-NEXT:    memref.alloca()
// STACK-NEXT:    call @unknown(%[[PASSED]])
func.func @only_one_is_passed() {
  %passed = memref.alloc() : memref<4xf32>
  %local = memref.alloc() : memref<4xf32>
  call @unknown(%passed) : (memref<4xf32>) -> ()
  memref.copy %local, %local : memref<4xf32> to memref<4xf32>
  return
}
