// RUN: mlir-opt %s -test-vector-transferop-opt | FileCheck %s

!m = memref<16xi32>
!v = vector<4xi32>

// CHECK-LABEL: @print_assert_and_dealloc
// CHECK-NOT: vector.transfer_read
// CHECK: return
func.func @print_assert_and_dealloc(%m: !m, %n: !m, %v: !v, %i: index, %pad: i32, %ok: i1) -> !v {
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : !v, !m
  vector.print %pad : i32
  cf.assert %ok, "not ok"
  memref.dealloc %n : !m
  %r = vector.transfer_read %m[%i], %pad {in_bounds = [true]} : !m, !v
  return %r : !v
}

func.func private @opaque()

// CHECK-LABEL: @noalias_across_call
// CHECK-NOT: vector.transfer_read
// CHECK: return
func.func @noalias_across_call(%m: !m {llvm.noalias}, %v: !v, %i: index, %pad: i32) -> !v {
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : !v, !m
  call @opaque() : () -> ()
  %r = vector.transfer_read %m[%i], %pad {in_bounds = [true]} : !m, !v
  return %r : !v
}

// CHECK-LABEL: @noalias_across_barrier
// CHECK: vector.transfer_read
func.func @noalias_across_barrier(%m: !m {llvm.noalias}, %v: !v, %i: index, %pad: i32) -> !v {
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : !v, !m
  gpu.barrier
  %r = vector.transfer_read %m[%i], %pad {in_bounds = [true]} : !m, !v
  return %r : !v
}

// CHECK-LABEL: @asynchronous_write
// CHECK: vector.transfer_read
func.func @asynchronous_write(%v: !v, %w: !v, %i: index, %pad: i32) -> !v {
  %m = memref.alloc() : !m
  %start = async.runtime.create : !async.token
  %done = async.execute [%start] {
    vector.transfer_write %w, %m[%i] {in_bounds = [true]} : !v, !m
    async.yield
  }
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : !v, !m
  async.runtime.set_available %start : !async.token
  async.await %done : !async.token
  %r = vector.transfer_read %m[%i], %pad {in_bounds = [true]} : !m, !v
  return %r : !v
}

// CHECK-LABEL: @alias_in_another_block
// CHECK: vector.transfer_read
func.func @alias_in_another_block(%m: !m, %n: !m, %v: !v, %i: index, %pad: i32) -> !v {
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : !v, !m
  cf.br ^store
^store:
  memref.store %pad, %n[%i] : !m
  cf.br ^read
^read:
  %r = vector.transfer_read %m[%i], %pad {in_bounds = [true]} : !m, !v
  return %r : !v
}

// The write in the header follows the other, but at the next index.
// CHECK-LABEL: @next_iteration
// CHECK-COUNT-2: vector.transfer_write
func.func @next_iteration(%m: !m, %v: !v, %w: !v, %start: index, %step: index, %end: index) {
  cf.br ^header(%start : index)
^header(%i: index):
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : !v, !m
  %more = arith.cmpi slt, %i, %end : index
  cf.cond_br %more, ^body, ^exit
^body:
  vector.transfer_write %w, %m[%i] {in_bounds = [true]} : !v, !m
  %next = arith.addi %i, %step : index
  cf.br ^header(%next : index)
^exit:
  return
}

// CHECK-LABEL: @next_iteration_at_same_index
// CHECK: vector.transfer_write
// CHECK-NOT: vector.transfer_write
func.func @next_iteration_at_same_index(%m: !m, %v: !v, %w: !v, %i: index, %more: i1) {
  cf.br ^header
^header:
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : !v, !m
  cf.cond_br %more, ^body, ^exit
^body:
  vector.transfer_write %w, %m[%i] {in_bounds = [true]} : !v, !m
  cf.br ^header
^exit:
  return
}
