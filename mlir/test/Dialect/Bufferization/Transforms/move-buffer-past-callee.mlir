// RUN: mlir-opt %s -buffer-loop-hoisting | FileCheck %s --check-prefixes=CHECK,HOIST
// RUN: mlir-opt %s -promote-buffers-to-stack | FileCheck %s --check-prefixes=CHECK,STACK
// RUN: mlir-opt %s -pass-pipeline='builtin.module(func.func(buffer-loop-hoisting))' \
// RUN: | FileCheck %s --check-prefix=NESTED

!m = memref<4xi64>

memref.global "private" @slot : memref<!m> = uninitialized

func.func private @unknown(!m)
func.func private @borrows(!m {llvm.nocapture, llvm.nofree})
func.func private @may_free(!m {llvm.nocapture})
func.func private @may_keep(!m {llvm.nofree})

func.func @reads(%m: !m) -> i64 {
  %x = affine.load %m[0] : !m
  return %x : i64
}

func.func private @recurses(%m: !m, %again: i1) {
  %x = call @reads(%m) : (!m) -> i64
  call @borrows(%m) : (!m) -> ()
  scf.if %again {
    func.call @recurses(%m, %again) : (!m, i1) -> ()
  }
  return
}

func.func private @frees_second(%a: !m, %b: !m) {
  memref.copy %a, %b : !m to !m
  memref.dealloc %b : !m
  return
}

func.func private @swaps(%a: !m, %b: !m) {
  call @frees_second(%b, %a) : (!m, !m) -> ()
  return
}

func.func private @keeps(%m: !m) {
  %slot = memref.get_global @slot : memref<!m>
  memref.store %m, %slot[] : memref<!m>
  return
}

func.func private @passes_on(%m: !m) {
  call @unknown(%m) : (!m) -> ()
  return
}

func.func private @identity(%m: !m) -> !m {
  return %m : !m
}

func.func private @address(%m: !m) -> index {
  %address = memref.extract_aligned_pointer_as_index %m : !m -> index
  return %address : index
}

// CHECK-LABEL: func @loop(
//  HOIST-NEXT:   memref.alloc() {recursive}
//  HOIST-NEXT:   memref.alloc() {declared}
//  HOIST-NEXT:   memref.alloc() {annotated}
//  HOIST-NEXT:   memref.alloc() {not_freed}
//  HOIST-NEXT:   memref.alloc() {printed}
//  HOIST-NEXT:   scf.for
// NESTED-LABEL: func @loop(
//  NESTED-NEXT:   memref.alloc() {annotated}
//  NESTED-NEXT:   memref.alloc() {printed}
//  NESTED-NEXT:   scf.for
func.func @loop(%n: index, %c: i1) {
  scf.for %i = %n to %n step %n {
    %recursive = memref.alloc() {recursive} : !m
    func.call @recurses(%recursive, %c) : (!m, i1) -> ()
    %declared = memref.alloc() {declared} : !m
    func.call @borrows(%declared) : (!m) -> ()
    %annotated = memref.alloc() {annotated} : !m
    func.call @unknown(%annotated)
        {arg_attrs = [{llvm.nocapture, llvm.nofree}]} : (!m) -> ()
    %freed = memref.alloc() : !m
    %not_freed = memref.alloc() {not_freed} : !m
    func.call @swaps(%freed, %not_freed) : (!m, !m) -> ()
    %printed = memref.alloc() {printed} : !m
    %address = memref.extract_aligned_pointer_as_index %printed : !m -> index
    vector.print %address : index

    %0 = memref.alloc() : !m
    func.call @may_free(%0) : (!m) -> ()
    %1 = memref.alloc() : !m
    func.call @may_keep(%1) : (!m) -> ()
    %2 = memref.alloc() : !m
    func.call @keeps(%2) : (!m) -> ()
    %3 = memref.alloc() : !m
    func.call @passes_on(%3) : (!m) -> ()
    %4 = memref.alloc() : !m
    %same = func.call @identity(%4) : (!m) -> !m
    memref.dealloc %same : !m
  }
  return
}

// CHECK-LABEL: func @promoted(
//  STACK-NEXT:   memref.alloca()
func.func @promoted(%c: i1) {
  %m = memref.alloc() : !m
  call @recurses(%m, %c) : (!m, i1) -> ()
  return
}

// CHECK-LABEL: func @not_promoted(
//   STACK-NOT:   memref.alloca()
func.func @not_promoted(%callee: (!m) -> ()) -> (index, index) {
  %0 = memref.alloc() : !m
  call @keeps(%0) : (!m) -> ()
  %1 = memref.alloc() : !m
  call_indirect %callee(%1) : (!m) -> ()
  %2 = memref.alloc() : !m
  %first = call @address(%2) : (!m) -> index
  %twice = arith.addi %first, %first : index
  %3 = memref.alloc() : !m
  %second = memref.extract_aligned_pointer_as_index %3 : !m -> index
  return %twice, %second : index, index
}
