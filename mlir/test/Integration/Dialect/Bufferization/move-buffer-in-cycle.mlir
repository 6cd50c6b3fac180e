// DEFINE: %{run} = -test-lower-to-llvm | mlir-runner -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_c_runner_utils | FileCheck %s

// RUN: mlir-opt %s -buffer-hoisting %{run}
// RUN: mlir-opt %s -buffer-hoisting | FileCheck %s --check-prefix=HOIST
// RUN: mlir-opt %s -promote-buffers-to-stack | FileCheck %s --check-prefix=STACK

// STACK-NOT: memref.alloca

// Each iteration reads the buffer of the one before, after it has made its own.
func.func @carried(%first: memref<index>, %skip: i1) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  cf.cond_br %skip, ^exit(%first : memref<index>),
                    ^loop(%c1, %first : index, memref<index>)
^loop(%i: index, %previous: memref<index>):
  %m = memref.alloc() : memref<index>
  memref.store %i, %m[] : memref<index>
  %x = memref.load %previous[] : memref<index>
  vector.print %x : index
  %next = arith.addi %i, %c1 : index
  %again = arith.cmpi ult, %i, %c3 : index
  cf.cond_br %again, ^loop(%next, %m : index, memref<index>),
                     ^exit(%m : memref<index>)
^exit(%last: memref<index>):
  return
}

// HOIST-LABEL: func @not_carried
//  HOIST-NEXT:   memref.alloc()
func.func @not_carried(%first: memref<index>, %skip: i1, %again: i1) {
  cf.cond_br %skip, ^exit(%first : memref<index>), ^loop
^loop:
  %m = memref.alloc() : memref<index>
  cf.cond_br %again, ^loop, ^exit(%m : memref<index>)
^exit(%last: memref<index>):
  return
}

memref.global "private" @zero : memref<index> = dense<0>

func.func @main() {
  %false = arith.constant false
  %zero = memref.get_global @zero : memref<index>
  // CHECK: {{^}}0
  // CHECK-NEXT: {{^}}1
  // CHECK-NEXT: {{^}}2
  call @carried(%zero, %false) : (memref<index>, i1) -> ()
  return
}
