// RUN: mlir-opt %s -plan-buffer-arena | FileCheck %s
// RUN: mlir-opt %s -plan-buffer-arena=outline-loops=false | FileCheck %s --check-prefix=OFF
// RUN: mlir-opt %s -plan-buffer-arena=storage=global | FileCheck %s --check-prefix=GLOBAL

// OFF-NOT: func private {{.*}}_loop
// OFF: memref.alloc() {alignment = 16 : i64{{.*}} memref<512xi8>
// OFF-NOT: func private {{.*}}_loop

// GLOBAL: @layers_arena : memref<528xi8> = uninitialized {alignment = 16 : i64}
// GLOBAL: arith.constant 31
// GLOBAL: memref.view {{.*}} memref<528xi8> to memref<512xi8>

!half = memref<32xf32, strided<[1], offset: 32>>

// CHECK: func private @layers_loop0(%{{.*}}: memref<64xf32>, %{{.*}}: memref<64xf32> {llvm.noalias})
// CHECK-SAME: llvm.linkage = #llvm.linkage<internal>
// CHECK-NEXT: linalg.exp
// CHECK: func private @layers_loop1(%[[A:.*]]: memref<64xf32> {llvm.noalias}, %[[B:.*]]: memref<64xf32> {llvm.noalias})
// CHECK-DAG: arith.constant 2.0
// CHECK-DAG: memref.subview %[[A]]
// CHECK: affine.for
// CHECK-LABEL: func @layers
// CHECK: %[[PADDED:.*]] = memref.alloc() {bufferization.manual_deallocation} : memref<527xi8>
// CHECK: %[[ARENA:.*]] = memref.view %[[PADDED]]{{.*}} to memref<512xi8>
// CHECK: memref.assume_alignment %[[ARENA]], 16
// CHECK: linalg.fill
// CHECK: call @layers_loop0
// CHECK: call @layers_loop1
// CHECK: memref.dealloc %[[PADDED]]
func.func @layers(%in: memref<64xf32>) {
  %two = arith.constant 2.0 : f32
  %a = memref.alloc() : memref<64xf32>
  %b = memref.alloc() : memref<64xf32>
  linalg.fill ins(%two : f32) outs(%b : memref<64xf32>)
  linalg.exp ins(%in : memref<64xf32>) outs(%a : memref<64xf32>)
  %half = memref.subview %a[32] [32] [1] : memref<64xf32> to !half
  affine.for %i = 0 to 32 {
    %x = affine.load %half[%i] : !half
    affine.store %two, %a[%i] : memref<64xf32>
    affine.store %x, %b[%i] : memref<64xf32>
  }
  return
}

// CHECK: func private @in_a_loop_loop0
// CHECK-LABEL: func @in_a_loop(
// CHECK: affine.for
// CHECK: call @in_a_loop_loop0
func.func @in_a_loop(%in: memref<64xf32>) {
  affine.for %i = 0 to 4 {
    %a = memref.alloc() : memref<64xf32>
    linalg.exp ins(%in : memref<64xf32>) outs(%a : memref<64xf32>)
  }
  return
}

// CHECK-NOT: func private
// CHECK-LABEL: func @may_be_the_same
func.func @may_be_the_same(%in: memref<64xf32>, %cond: i1) {
  %a = memref.alloc() : memref<64xf32>
  %either = arith.select %cond, %in, %a : memref<64xf32>
  linalg.exp ins(%either : memref<64xf32>) outs(%a : memref<64xf32>)
  return
}

// CHECK-NOT: func private
// CHECK-LABEL: func @small
func.func @small(%in: memref<16xf32>) {
  %a = memref.alloc() : memref<16xf32>
  linalg.exp ins(%in : memref<16xf32>) outs(%a : memref<16xf32>)
  return
}

func.func private @keeps(memref<64xf32>) -> memref<64xf32>

// CHECK: func private @kept_loop0(%{{.*}}: memref<64xf32>, %{{.*}}: memref<64xf32>, %{{.*}}: memref<64xf32> {llvm.noalias})
// CHECK-SAME: target_cpu = "haswell"
// CHECK-LABEL: func @kept(
func.func @kept() attributes {target_cpu = "haswell"} {
  %a = memref.alloc() : memref<64xf32>
  %b = memref.alloc() : memref<64xf32>
  %any = call @keeps(%a) : (memref<64xf32>) -> memref<64xf32>
  linalg.add ins(%a, %any : memref<64xf32>, memref<64xf32>) outs(%b : memref<64xf32>)
  memref.dealloc %a {bufferization.manual_deallocation} : memref<64xf32>
  return
}

// CHECK-NOT: func private
// CHECK-LABEL: func @scalable
func.func @scalable(%in: memref<64xf32>) {
  %a = memref.alloc() : memref<64xf32>
  affine.for %i = 0 to 4 {
    %v = vector.load %in[%i] : memref<64xf32>, vector<[4]xf32>
    vector.store %v, %a[%i] : memref<64xf32>, vector<[4]xf32>
  }
  return
}
