// RUN: mlir-opt %s -plan-buffer-arena -split-input-file | FileCheck %s --check-prefixes=CHECK,HEAP --implicit-check-not=memref.alloc
// RUN: mlir-opt %s -plan-buffer-arena=storage=global -split-input-file | FileCheck %s --check-prefixes=CHECK,GLOBAL --implicit-check-not=memref.alloc
// RUN: mlir-opt %s -plan-buffer-arena=storage=argument -split-input-file | FileCheck %s --check-prefixes=CHECK,ARG --implicit-check-not=memref.alloc

memref.global "private" @net_arena : memref<1xi8>

// CHECK: func private @layer(%{{.*}}: memref<4xf32>, %[[PART:.*]]: memref<16xi8> {llvm.align = 16 : i64, llvm.noalias, llvm.nonnull})
// CHECK: memref.view %[[PART]]
func.func private @layer(%io: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  memref.copy %io, %a : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

// HEAP: func @net()
// HEAP: %[[ARENA:.*]] = memref.alloc() {alignment = 64 : i64} : memref<32xi8>
// GLOBAL: memref.global "private" @[[NAME:net_arena_.*]] : memref<32xi8> = uninitialized {alignment = 64 : i64}
// GLOBAL: func @net()
// GLOBAL: %[[ARENA:.*]] = memref.get_global @[[NAME]]
// ARG: func @net(%[[ARENA:.*]]: memref<32xi8> {llvm.align = 64 : i64, llvm.noalias, llvm.nonnull, ptr.arena_size = 32 : i64})
// CHECK: %[[A:.*]] = memref.view %[[ARENA]]
// CHECK: %[[FIRST:.*]] = memref.view %[[ARENA]]
// CHECK: call @layer(%[[A]], %[[FIRST]])
// CHECK: %[[SECOND:.*]] = memref.view %[[ARENA]]
// CHECK: call @layer(%[[A]], %[[SECOND]]) {arg_attrs = [{llvm.noundef}, {}]}
func.func @net() attributes {llvm.emit_c_interface} {
  %a = memref.alloc() {alignment = 64} : memref<4xf32>
  call @layer(%a) : (memref<4xf32>) -> ()
  call @layer(%a) {arg_attrs = [{llvm.noundef}]} : (memref<4xf32>) -> ()
  return
}

// CHECK: func @main()
// ARG: memref.alloc() {{.*}} memref<32xi8>
// ARG: call @net(%{{.*}})
func.func @main() {
  call @net() : () -> ()
  return
}

// -----

// %before is dead when the function is entered again, and %across is not.
// CHECK: func @recursive(%{{.*}}: memref<4xf32>, %{{.*}}: i1) {
// HEAP: memref.alloc()
// ARG: memref.alloc()
// GLOBAL: %[[FIRST:.*]] = memref.get_global
// GLOBAL: memref.view %[[FIRST]]
// GLOBAL: %[[SECOND:.*]] = memref.alloc()
// GLOBAL: memref.view %[[SECOND]]
func.func @recursive(%io: memref<4xf32>, %again: i1) {
  %before = memref.alloc() : memref<4xf32>
  %across = memref.alloc() : memref<4xf32>
  memref.copy %before, %across : memref<4xf32> to memref<4xf32>
  scf.if %again {
    func.call @recursive(%io, %again) : (memref<4xf32>, i1) -> ()
  }
  memref.copy %across, %io : memref<4xf32> to memref<4xf32>
  return
}

// -----

func.func private @library(memref<4xf32>)

// CHECK: func @calls_a_library
// HEAP: memref.alloc()
// GLOBAL: memref.get_global
func.func @calls_a_library(%io: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  call @library(%a) : (memref<4xf32>) -> ()
  memref.copy %a, %io : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

// -----

// HEAP: func @was_readnone({{.*}} attributes {llvm.readnone}
// HEAP: memref.alloc()
// GLOBAL: func @was_readnone(%{{.*}}: f32) {
// ARG: func @was_readnone({{.*}}) {{[{]$}}
func.func @was_readnone(%x: f32) attributes {llvm.readnone} {
  %a = memref.alloc() : memref<f32>
  memref.store %x, %a[] : memref<f32>
  return
}

// -----

// CHECK: func private @address_taken() {
// CHECK: memref.alloc()
func.func private @address_taken() {
  %a = memref.alloc() : memref<4xf32>
  return
}

func.func @takes_address() -> (() -> ()) {
  call @address_taken() : () -> ()
  %f = constant @address_taken : () -> ()
  return %f : () -> ()
}

// -----

// CHECK: func @in_threads
// HEAP: memref.alloc()
// GLOBAL: memref.alloc()
func.func @in_threads() {
  %a = memref.alloc() : memref<4xf32>
  return
}

// CHECK: func @starts_threads() {
// CHECK: scf.forall
// ARG: %[[OWN:.*]] = memref.alloc()
// ARG: call @in_threads(%[[OWN]])
// ARG: memref.dealloc %[[OWN]]
func.func @starts_threads() {
  scf.forall (%i) in (4) {
    func.call @in_threads() : () -> ()
  }
  return
}

// -----

// CHECK: func @dynamic
// HEAP: memref.alloc(%{{.*}})
// GLOBAL: memref.get_global
// GLOBAL: memref.alloc(%{{.*}})
func.func @dynamic(%n: index) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc(%n) : memref<?xf32>
  return
}
