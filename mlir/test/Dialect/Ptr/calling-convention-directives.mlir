// RUN: mlir-opt %s -ptr-calling-convention -split-input-file | FileCheck %s
// RUN: mlir-opt %s -ptr-calling-convention -ptr-calling-convention -split-input-file \
// RUN: | FileCheck %s

// CHECK-LABEL: func private @hidden(%{{.*}}: memref<i32>, %{{.*}}: memref<i32>)
func.func private @hidden(%to: memref<i32>, %from: memref<i32>) {
  memref.copy %from, %to : memref<i32> to memref<i32>
  return
}

// CHECK-LABEL: func private @external(ptr, ptr)
//  CHECK-NEXT: func private @external_adapter(%{{.*}}: memref<i32>, %{{.*}}: memref<i32>)
//       CHECK:   call @external(%{{.*}}, %{{.*}}) : (ptr, ptr) -> ()
func.func private @external(memref<i32>, memref<i32>)

// CHECK-LABEL: func private @pointed_to(%{{.*}}: ptr, %{{.*}}: ptr)
//       CHECK: func private @pointed_to_adapter(%{{.*}}: memref<i32>, %{{.*}}: memref<i32>)
func.func private @pointed_to(%to: memref<i32>, %from: memref<i32>) {
  return
}

// CHECK-LABEL: func @user(%{{.*}}: ptr, %{{.*}}: ptr, %{{.*}}: ptr)
func.func @user(%a: memref<i32>, %b: memref<i32>, %c: memref<i32>) {
  // CHECK: -> @hidden : {{.*}} -> @external_adapter : {{.*}} -> @pointed_to_adapter :
  omp.single copyprivate(%a -> @hidden : memref<i32>, %b -> @external : memref<i32>,
                         %c -> @pointed_to : memref<i32>) {
    omp.terminator
  }
  // CHECK: call @hidden(%{{.*}}, %{{.*}}) : (memref<i32>, memref<i32>) -> ()
  call @hidden(%a, %b) : (memref<i32>, memref<i32>) -> ()
  // CHECK: constant @pointed_to : (ptr, ptr) -> ()
  %f = func.constant @pointed_to : (memref<i32>, memref<i32>) -> ()
  return
}

// -----

// These ops only name the function.

// CHECK-LABEL: func private @named(ptr)
//   CHECK-NOT: adapter
func.func private @named(memref<i32>)
acc.routine @routine func(@named)

func.func @tagged() {
  %0 = memref.alloca() {test.made_for = @named} : memref<i32>
  return
}
