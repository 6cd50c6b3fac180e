// RUN: mlir-opt %s -split-input-file -specialize-memref-arguments \
// RUN:   -mlir-print-local-scope > %t
// RUN: FileCheck %s < %t
// RUN: mlir-opt %t -split-input-file -specialize-memref-arguments \
// RUN:   -mlir-print-local-scope | diff %t -

// CHECK-LABEL: func private @allocations(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree})
func.func private @allocations(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  func.call @allocations(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @same_at_one_call(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.nocapture, llvm.nofree})
func.func private @same_at_one_call(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  func.call @same_at_one_call(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  func.call @same_at_one_call(%a, %a) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @arguments_of_caller(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.nocapture, llvm.nofree})
func.func private @arguments_of_caller(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  return
}

func.func @main(%a: memref<4xf32>, %b: memref<4xf32>) {
  func.call @arguments_of_caller(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @promise_of_caller(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.align = 32 : i64, llvm.noalias, llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree})
func.func private @promise_of_caller(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  return
}

func.func @main(%a: memref<4xf32> {llvm.align = 32, llvm.noalias},
                %b: memref<4xf32>) {
  func.call @promise_of_caller(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @disjoint_views(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.align = 64 : i64, llvm.noalias, llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.align = 16 : i64, llvm.noalias, llvm.nocapture, llvm.nofree})
func.func private @disjoint_views(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  return
}

func.func @main() {
  %all = memref.alloc() {alignment = 64} : memref<32xi8>
  %c0 = arith.constant 0 : index
  %at = arith.constant 16 : index
  %a = memref.view %all[%c0][] : memref<32xi8> to memref<4xf32>
  %b = memref.view %all[%at][] : memref<32xi8> to memref<4xf32>
  func.call @disjoint_views(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @overlapping_views(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.align = 64 : i64, llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.align = 4 : i64, llvm.nocapture, llvm.nofree})
func.func private @overlapping_views(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  return
}

func.func @main() {
  %all = memref.alloc() {alignment = 64} : memref<32xi8>
  %c0 = arith.constant 0 : index
  %at = arith.constant 12 : index
  %a = memref.view %all[%c0][] : memref<32xi8> to memref<4xf32>
  %b = memref.view %all[%at][] : memref<32xi8> to memref<4xf32>
  func.call @overlapping_views(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @beyond_its_view(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.align = 64 : i64, llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.align = 16 : i64, llvm.nocapture, llvm.nofree})
func.func private @beyond_its_view(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  %more = memref.reinterpret_cast %in to offset: [0], sizes: [8], strides: [1]
    : memref<4xf32> to memref<8xf32>
  %x = affine.load %more[7] : memref<8xf32>
  return
}

func.func @main() {
  %all = memref.alloc() {alignment = 64} : memref<32xi8>
  %c0 = arith.constant 0 : index
  %at = arith.constant 16 : index
  %a = memref.view %all[%c0][] : memref<32xi8> to memref<4xf32>
  %b = memref.view %all[%at][] : memref<32xi8> to memref<4xf32>
  func.call @beyond_its_view(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @assumed_alignment(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.align = 16 : i64, llvm.noalias, llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree})
func.func private @assumed_alignment(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  %c = memref.assume_alignment %a, 16 : memref<4xf32>
  func.call @assumed_alignment(%c, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

memref.global "private" @g : memref<4xf32> = uninitialized

func.func private @read() {
  %g = memref.get_global @g : memref<4xf32>
  %x = affine.load %g[0] : memref<4xf32>
  return
}

// CHECK-LABEL: func private @global_of_callee(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.nocapture, llvm.nofree})
func.func private @global_of_callee(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  call @read() : () -> ()
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %g = memref.get_global @g : memref<4xf32>
  func.call @global_of_callee(%a, %g) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

memref.global "private" @g : memref<4xf32> = uninitialized

// CHECK-LABEL: func private @global_not_used(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree})
func.func private @global_not_used(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %g = memref.get_global @g : memref<4xf32>
  func.call @global_not_used(%a, %g) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// Unknown code can reach the buffer that has escaped, and not the other.

func.func private @unknown()

func.func private @keep(memref<4xf32>)

// CHECK-LABEL: func private @unknown_code(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.nocapture, llvm.nofree})
func.func private @unknown_code(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  call @unknown() : () -> ()
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  call @keep(%b) : (memref<4xf32>) -> ()
  func.call @unknown_code(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @atomic_in_one_thread(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree})
func.func private @atomic_in_one_thread(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  %c0 = arith.constant 0 : index
  %one = arith.constant 1.0 : f32
  %old = memref.atomic_rmw addf %one, %out[%c0] : (f32, memref<4xf32>) -> f32
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  func.call @atomic_in_one_thread(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @atomic_in_many_threads(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.nocapture, llvm.nofree})
func.func private @atomic_in_many_threads(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  %c0 = arith.constant 0 : index
  %one = arith.constant 1.0 : f32
  %old = memref.atomic_rmw addf %one, %out[%c0] : (f32, memref<4xf32>) -> f32
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  scf.forall (%i) in (2) {
    func.call @atomic_in_many_threads(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  }
  return
}

// -----

// CHECK-LABEL: func private @frees(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.noalias, llvm.nocapture},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree})
func.func private @frees(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %in : memref<4xf32>
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  func.call @frees(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @keeps(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.noalias},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree})
func.func private @keeps(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  %p = memref.extract_aligned_pointer_as_index %in : memref<4xf32> -> index
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  func.call @keeps(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @tests_for_null(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.noalias, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree})
func.func private @tests_for_null(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  %null = memref.is_null %in : memref<4xf32>
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  func.call @tests_for_null(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @writes_either(
//  CHECK-SAME:   %arg0: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree},
//  CHECK-SAME:   %arg1: memref<4xf32> {llvm.noalias, llvm.nocapture, llvm.nofree})
func.func private @writes_either(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  %c = arith.constant true
  %m = arith.select %c, %in, %out : memref<4xf32>
  memref.copy %out, %m : memref<4xf32> to memref<4xf32>
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  func.call @writes_either(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func @public(
//  CHECK-SAME:   %arg0: memref<4xf32>,
//  CHECK-SAME:   %arg1: memref<4xf32>)
func.func @public(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  func.call @public(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @c_interface(
//  CHECK-SAME:   %arg0: memref<4xf32>,
//  CHECK-SAME:   %arg1: memref<4xf32>)
func.func private @c_interface(%in: memref<4xf32>, %out: memref<4xf32>)
    attributes {llvm.emit_c_interface} {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  func.call @c_interface(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @address_taken(
//  CHECK-SAME:   %arg0: memref<4xf32>,
//  CHECK-SAME:   %arg1: memref<4xf32>)
func.func private @address_taken(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  func.call @address_taken(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  %f = constant @address_taken : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @recursive(
//  CHECK-SAME:   %arg0: memref<4xf32>,
//  CHECK-SAME:   %arg1: memref<4xf32>)
func.func private @recursive(%in: memref<4xf32>, %out: memref<4xf32>) {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  func.call @recursive(%out, %out) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  func.call @recursive(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: func private @inner(
//  CHECK-SAME:   {llvm.noalias, llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   {llvm.noalias, llvm.nofree})
func.func private @inner(%in: memref<4xf32>, %out: memref<4xf32>) -> memref<4xf32> {
  memref.copy %in, %out : memref<4xf32> to memref<4xf32>
  return %out : memref<4xf32>
}

// CHECK-LABEL: func private @outer(
//  CHECK-SAME:   {llvm.noalias, llvm.nocapture, llvm.nofree, llvm.readonly},
//  CHECK-SAME:   {llvm.noalias, llvm.nocapture, llvm.nofree})
func.func private @outer(%in: memref<4xf32>, %out: memref<4xf32>) {
  %same = call @inner(%in, %out) : (memref<4xf32>, memref<4xf32>) -> memref<4xf32>
  memref.copy %in, %same : memref<4xf32> to memref<4xf32>
  return
}

func.func @main() {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  call @outer(%a, %b) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    // CHECK-LABEL: gpu.func @plain(
    //  CHECK-SAME:   {llvm.noalias, llvm.nocapture, llvm.nofree, llvm.readonly},
    //  CHECK-SAME:   {llvm.noalias, llvm.nocapture, llvm.nofree})
    gpu.func @plain(%in: memref<4xf32>, %out: memref<4xf32>) kernel {
      memref.copy %in, %out : memref<4xf32> to memref<4xf32>
      gpu.return
    }

    // Another thread may write the output between two accesses of this one.
    // CHECK-LABEL: gpu.func @barrier(
    //  CHECK-SAME:   {llvm.noalias, llvm.nocapture, llvm.nofree, llvm.readonly},
    //  CHECK-SAME:   {llvm.nocapture, llvm.nofree})
    gpu.func @barrier(%in: memref<4xf32>, %out: memref<4xf32>) kernel {
      gpu.barrier
      memref.copy %in, %out : memref<4xf32> to memref<4xf32>
      gpu.return
    }

    // CHECK-LABEL: gpu.func @not_launched(%arg0: memref<4xf32>)
    gpu.func @not_launched(%in: memref<4xf32>) kernel {
      gpu.return
    }
  }

  func.func @main(%n: index) {
    %a = gpu.alloc () : memref<4xf32>
    %b = gpu.alloc () : memref<4xf32>
    gpu.launch_func @kernels::@plain blocks in (%n, %n, %n) threads in (%n, %n, %n)
      args(%a : memref<4xf32>, %b : memref<4xf32>)
    gpu.launch_func @kernels::@barrier blocks in (%n, %n, %n) threads in (%n, %n, %n)
      args(%a : memref<4xf32>, %b : memref<4xf32>)
    return
  }
}

// -----

// -buffer-results-to-out-params would copy the result after the store.

// CHECK-LABEL: func private @returns_the_same(
//  CHECK-SAME:   %arg0: memref<f32> {llvm.nocapture, llvm.nofree},
func.func private @returns_the_same(%a: memref<f32>, %b: memref<f32>, %v: f32) -> memref<f32> {
  memref.store %v, %a[] : memref<f32>
  return %b : memref<f32>
}

// CHECK-LABEL: func private @returns_another(
//  CHECK-SAME:   %arg0: memref<f32> {llvm.noalias, llvm.nocapture, llvm.nofree},
func.func private @returns_another(%a: memref<f32>, %b: memref<f32>, %v: f32) -> memref<f32> {
  memref.store %v, %a[] : memref<f32>
  return %b : memref<f32>
}

func.func @main(%a: memref<f32>, %v: f32) {
  %b = memref.alloc() : memref<f32>
  %0 = call @returns_the_same(%a, %a, %v) : (memref<f32>, memref<f32>, f32) -> memref<f32>
  %1 = call @returns_another(%a, %b, %v) : (memref<f32>, memref<f32>, f32) -> memref<f32>
  return
}

// -----

// Once the elements are packed, the two halves have a byte in common.

!low = memref<3xi4, strided<[1]>>
!high = memref<3xi4, strided<[1], offset: 3>>

// CHECK-LABEL: func private @narrow_halves(
//   CHECK-NOT:   llvm.noalias
func.func private @narrow_halves(%in: !low, %out: !high) {
  memref.copy %in, %out : !low to !high
  return
}

// CHECK-LABEL: func private @narrow_buffers(
// CHECK-COUNT-2: llvm.noalias
func.func private @narrow_buffers(%in: !low, %out: !high) {
  memref.copy %in, %out : !low to !high
  return
}

func.func @main() {
  %all = memref.alloc() : memref<6xi4>
  %other = memref.alloc() : !low
  %low = memref.subview %all[0] [3] [1] : memref<6xi4> to !low
  %high = memref.subview %all[3] [3] [1] : memref<6xi4> to !high
  call @narrow_halves(%low, %high) : (!low, !high) -> ()
  call @narrow_buffers(%other, %high) : (!low, !high) -> ()
  return
}

// -----

// The linker may replace a weak body by one that writes.

func.func @hook(%m: memref<f32>) attributes {llvm.linkage = #llvm.linkage<weak>} {
  return
}

func.func @fixed(%m: memref<f32>) attributes {llvm.linkage = #llvm.linkage<weak_odr>} {
  return
}

// CHECK-LABEL: func private @calls_weak(
//  CHECK-SAME:   %arg0: memref<f32>,
//  CHECK-SAME:   %arg1: memref<f32> {llvm.nocapture, llvm.nofree, llvm.readonly})
func.func private @calls_weak(%a: memref<f32>, %b: memref<f32>) {
  call @hook(%a) : (memref<f32>) -> ()
  call @fixed(%b) : (memref<f32>) -> ()
  return
}

func.func @main(%a: memref<f32>, %b: memref<f32>) {
  call @calls_weak(%a, %b) : (memref<f32>, memref<f32>) -> ()
  return
}
