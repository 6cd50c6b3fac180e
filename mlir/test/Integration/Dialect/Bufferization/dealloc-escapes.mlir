// DEFINE: %{input} = cat %S/Inputs/counting-allocator.mlir %s
// DEFINE: %{run} = -convert-bufferization-to-memref -lower-affine -convert-scf-to-cf \
// DEFINE:     -finalize-memref-to-llvm=use-generic-functions -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_c_runner_utils | FileCheck %s

// RUN: %{input} | mlir-opt -buffer-deallocation-pipeline %{run}
// RUN: %{input} | mlir-opt -ownership-based-buffer-deallocation %{run}

// Each address here escapes, but is not used after its buffer is freed.

!m = memref<i64>

func.func @make(%x: i64) -> !m {
  %m = memref.alloc() : !m
  memref.store %x, %m[] : !m
  return %m : !m
}

func.func @print(%m: !m) {
  %x = memref.load %m[] : !m
  vector.print %x : i64
  return
}

func.func @address(%m: !m) -> index {
  %address = memref.extract_aligned_pointer_as_index %m : !m -> index
  return %address : index
}

func.func @print_at(%address: index) {
  %int = arith.index_cast %address : index to i64
  %p = llvm.inttoptr %int : i64 to !llvm.ptr
  %x = llvm.load %p : !llvm.ptr -> i64
  vector.print %x : i64
  return
}

func.func @put(%m: !m, %table: memref<!m>, %unrelated: !m) {
  memref.store %m, %table[] : memref<!m>
  return
}

func.func @local_table(%x: i64, %unrelated: !m) -> i64 {
  %m = call @make(%x) : (i64) -> !m
  %table = memref.alloc() : memref<!m>
  call @put(%m, %table, %unrelated) : (!m, memref<!m>, !m) -> ()
  %again = memref.load %table[] : memref<!m>
  %y = memref.load %again[] : !m
  return %y : i64
}

func.func @row_of_local_table(%x: i64) -> !m {
  %m = call @make(%x) : (i64) -> !m
  %table = memref.alloca() : memref<!m>
  memref.store %m, %table[] : memref<!m>
  %again = memref.load %table[] : memref<!m>
  return %again : !m
}

func.func @later_block(%x: i64, %c: i1) {
  %m = call @make(%x) : (i64) -> !m
  %address = call @address(%m) : (!m) -> index
  cf.cond_br %c, ^print(%address : index), ^end
^print(%same: index):
  call @print_at(%same) : (index) -> ()
  call @print_live() : () -> ()
  cf.br ^end
^end:
  return
}

func.func @with_its_memref(%x: i64) -> (!m, index) {
  %result:2 = scf.execute_region -> (!m, index) {
    %m = func.call @make(%x) : (i64) -> !m
    %address = func.call @address(%m) : (!m) -> index
    scf.yield %m, %address : !m, index
  }
  return %result#0, %result#1 : !m, index
}

func.func private @only_compared() -> index {
  %m = memref.alloc() : !m
  %address = call @address(%m) : (!m) -> index
  return %address : index
}

func.func @alignment_and_distance() -> (index, index) {
  %c16 = arith.constant 16 : index
  %m = memref.alloc() {alignment = 64} : memref<32xi8>
  %view = memref.view %m[%c16][] : memref<32xi8> to !m
  %start = memref.extract_aligned_pointer_as_index %m : memref<32xi8> -> index
  %middle = memref.extract_aligned_pointer_as_index %view : !m -> index
  %low = arith.remui %start, %c16 : index
  %distance = arith.subi %middle, %start : index
  return %low, %distance : index, index
}

func.func @other_alignment_tests() -> (index, index) {
  %c15 = arith.constant 15 : index
  %m = memref.alloc() {alignment = 64} : memref<32xi8>
  %start = memref.extract_aligned_pointer_as_index %m : memref<32xi8> -> index
  %masked = arith.andi %c15, %start : index
  %low = affine.apply affine_map<()[s0] -> (s0 mod 16)>()[%start]
  return %masked, %low : index, index
}

func.func @print_rows(%table: memref<2x!m>) {
  affine.for %i = 0 to 2 {
    %row = affine.load %table[%i] : memref<2x!m>
    func.call @print(%row) : (!m) -> ()
  }
  return
}

func.func @refilled_table(%x: i64) {
  %c0 = arith.constant 0 : index
  %table = memref.alloca() : memref<2x!m>
  affine.for %i = 0 to 2 {
    %y = arith.index_cast %i : index to i64
    %first = func.call @make(%x) : (i64) -> !m
    %second = func.call @make(%y) : (i64) -> !m
    memref.store %first, %table[%c0] : memref<2x!m>
    affine.store %second, %table[1] : memref<2x!m>
    func.call @print_rows(%table) : (memref<2x!m>) -> ()
  }
  return
}

func.func @one_slot_after_another(%x: i64) {
  %table = memref.alloca() : memref<2x!m>
  affine.for %i = 0 to 2 {
    %first = func.call @make(%x) : (i64) -> !m
    affine.store %first, %table[0] : memref<2x!m>
    %again = affine.load %table[0] : memref<2x!m>
    affine.store %again, %table[1] : memref<2x!m>
    %second = affine.load %table[1] : memref<2x!m>
    func.call @print(%second) : (!m) -> ()
  }
  return
}

func.func @main() {
  %k1 = arith.constant 101 : i64
  %k2 = arith.constant 102 : i64
  %k3 = arith.constant 103 : i64
  %k4 = arith.constant 104 : i64
  %c0 = arith.constant 0 : index
  %true = arith.constant true
  %unrelated = memref.alloca() : !m

  // CHECK: {{^}}101
  %x = call @local_table(%k1, %unrelated) : (i64, !m) -> i64
  vector.print %x : i64
  // CHECK-NEXT: {{^}}102
  %row = call @row_of_local_table(%k2) : (i64) -> !m
  call @print(%row) : (!m) -> ()
  // CHECK-NEXT: {{^}}103
  // CHECK-NEXT: {{^}}2
  call @later_block(%k3, %true) : (i64, i1) -> ()
  // CHECK-NEXT: {{^}}104
  %m, %address = call @with_its_memref(%k4) : (i64) -> (!m, index)
  call @print_at(%address) : (index) -> ()
  // CHECK-NEXT: {{^}}1
  %dangling = call @only_compared() : () -> index
  %was_set = arith.cmpi ne, %dangling, %c0 : index
  vector.print %was_set : i1
  // CHECK-NEXT: {{^}}0
  // CHECK-NEXT: {{^}}16
  %low, %distance = call @alignment_and_distance() : () -> (index, index)
  vector.print %low : index
  vector.print %distance : index
  // CHECK-COUNT-2: {{^}}0
  %other:2 = call @other_alignment_tests() : () -> (index, index)
  vector.print %other#0 : index
  vector.print %other#1 : index
  // CHECK-NEXT: {{^}}101
  // CHECK-NEXT: {{^}}0
  // CHECK-NEXT: {{^}}101
  // CHECK-NEXT: {{^}}1
  call @refilled_table(%k1) : (i64) -> ()
  // CHECK-COUNT-2: {{^}}102
  call @one_slot_after_another(%k2) : (i64) -> ()
  // Only %row and %m are left.
  // CHECK-NEXT: {{^}}2
  call @print_live() : () -> ()
  return
}
