// RUN: mlir-opt %s -plan-buffer-arena=storage=argument -split-input-file -mlir-print-local-scope | FileCheck %s --implicit-check-not=memref.alloc

// CHECK-LABEL: func @batch
// CHECK-SAME: bytes = affine_map<()[s0] -> (s0 * 128 + 16)>, symbols = ["arg0_dim0"]
func.func @batch(%io: memref<?x16xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %n = memref.dim %io, %c0 : memref<?x16xf32>
  %a = memref.alloc(%n) : memref<?x16xf32>
  %again = memref.dim %a, %c0 : memref<?x16xf32>
  %b = memref.alloc(%again) : memref<?x16xf32>
  memref.copy %a, %b : memref<?x16xf32> to memref<?x16xf32>
  %static = memref.alloc() : memref<4xf32>
  %all = affine.apply affine_map<()[n] -> (n * 16)>()[%n]
  %c = memref.alloc(%all) : memref<?xf32>
  %rows = arith.divui %all, %c4 : index
  %d = memref.alloc(%rows) : memref<?x4xf32>
  %fewer = affine.apply affine_map<()[n] -> (n floordiv 8)>()[%all]
  %e = memref.alloc(%fewer) : memref<?x8xf32>
  return
}

// CHECK-LABEL: func @named
// CHECK-SAME: bytes = affine_map<()[s0] -> (s0 * 64)>, symbols = ["n"]
func.func @named(%in: memref<?xf32> {ptr.dims = ["n"]}, %out: memref<?xf32> {ptr.dims = ["n"]}) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %in, %c0 : memref<?xf32>
  %m = memref.dim %out, %c0 : memref<?xf32>
  %a = memref.alloc(%n) : memref<?x16xf32>
  %b = memref.alloc(%m) : memref<?x16xf32>
  return
}

// CHECK-LABEL: func @unrelated
// CHECK-SAME: bytes = affine_map<()[s0, s1] -> (s0 * 64 + s1 * 64)>, symbols = ["arg0", "arg1"]
// CHECK: arith.maxsi %arg0
// CHECK: arith.maxsi %arg1
func.func @unrelated(%n: index, %m: index) {
  %a = memref.alloc(%n) : memref<?x16xf32>
  %b = memref.alloc(%m) : memref<?x16xf32>
  return
}

// One of the two is rounded up at run time, instead of taking 64 bytes for each
// element.
// CHECK-LABEL: func @small_elements
// CHECK-SAME: bytes = affine_map<()[s0] -> (s0 * 8 + 64)>
// CHECK: arith.constant -64
// CHECK-NEXT: arith.andi
func.func @small_elements(%n: index) {
  %a = memref.alloc(%n) {alignment = 64} : memref<?xf32>
  %b = memref.alloc(%n) {alignment = 64} : memref<?xf32>
  memref.copy %a, %b : memref<?xf32> to memref<?xf32>
  return
}

// CHECK-LABEL: func @tied
// CHECK-SAME: bytes = affine_map<()[s0, s1] -> ((s0 * s1) * 4)>
// CHECK: memref.reinterpret_cast {{.*}} sizes: [%arg0, %arg1], strides: [1, %arg0]
// CHECK: affine.for %{{.*}} = 0 to %arg1
func.func @tied(%n: index, %m: index) {
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to 4 {
    %a = memref.alloc(%n, %m) : memref<?x?xf32, tied<(i, j)[n, m] -> (i + j * n)>>
    %size = memref.dim %a, %c1 : memref<?x?xf32, tied<(i, j)[n, m] -> (i + j * n)>>
    affine.for %j = 0 to %size {
    }
  }
  return
}

// -----

// CHECK-LABEL: func private @layer
// CHECK-SAME: (%{{.*}}: index, %{{.*}}: memref<?xi8> {llvm.align = 16 : i64, llvm.noalias}, %{{.*}}: memref<32xi8> {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull})
func.func private @layer(%n: index) {
  %a = memref.alloc(%n) : memref<?x4xf32>
  %b = memref.alloc() : memref<8xf32>
  return
}

// CHECK-LABEL: func @callee
// CHECK-SAME: bytes = affine_map<()[s0] -> (s0 * 48 + 1600)>
func.func @callee(%n: index) {
  %c3 = arith.constant 3 : index
  %c98 = arith.constant 98 : index
  %more = arith.muli %n, %c3 : index
  call @layer(%n) : (index) -> ()
  call @layer(%more) : (index) -> ()
  call @layer(%c98) : (index) -> ()
  return
}

// -----

// CHECK-LABEL: func @found_on_the_way
// CHECK-SAME: memref<16xi8>
// CHECK: memref.load
// CHECK: memref.alloc(%{{.*}}) {{.*}} memref<?xi8>
func.func @found_on_the_way(%size: memref<index>) {
  %static = memref.alloc() : memref<4xf32>
  %n = memref.load %size[] : memref<index>
  %a = memref.alloc(%n) : memref<?xf32>
  %b = memref.alloc(%n) : memref<?xf32>
  return
}
