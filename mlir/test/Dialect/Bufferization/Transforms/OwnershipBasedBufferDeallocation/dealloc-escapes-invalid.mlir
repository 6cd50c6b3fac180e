// RUN: mlir-opt %s -ownership-based-buffer-deallocation -split-input-file -verify-diagnostics

func.func @outer_table(%n: index) -> i32 {
  %table = memref.alloc(%n) : memref<?xmemref<i32>>
  scf.for %i = %n to %n step %n {
    %m = memref.alloc() : memref<i32>
    // expected-error @below {{the address of a buffer escapes here, and may be used after the buffer is freed at the end of the block that owns it}}
    memref.store %m, %table[%i] : memref<?xmemref<i32>>
  }
  %row = memref.load %table[%n] : memref<?xmemref<i32>>
  %x = memref.load %row[] : memref<i32>
  return %x : i32
}

// -----

func.func @copied_table(%out: memref<memref<i32>>) {
  %m = memref.alloc() : memref<i32>
  %table = memref.alloca() : memref<memref<i32>>
  // expected-error @below {{escapes here}}
  memref.store %m, %table[] : memref<memref<i32>>
  memref.copy %table, %out : memref<memref<i32>> to memref<memref<i32>>
  return
}

// -----

func.func @returned_table() -> memref<memref<i32>> {
  %m = memref.alloc() : memref<i32>
  %table = memref.alloc() : memref<memref<i32>>
  // expected-error @below {{escapes here}}
  memref.store %m, %table[] : memref<memref<i32>>
  return %table : memref<memref<i32>>
}

// -----

func.func private @make() -> i64 {
  %c8 = arith.constant 8 : index
  %m = memref.alloc() : memref<4xi64>
  // expected-error @below {{escapes here}}
  %address = memref.extract_aligned_pointer_as_index %m : memref<4xi64> -> index
  %second = arith.addi %address, %c8 : index
  %int = arith.index_cast %second : index to i64
  // expected-note @below {{the address is passed on here}}
  return %int : i64
}

func.func @returned_integer() -> i64 {
  %int = call @make() : () -> i64
  %p = llvm.inttoptr %int : i64 to !llvm.ptr
  %x = llvm.load %p : !llvm.ptr -> i64
  return %x : i64
}

// -----

func.func private @read(index)

func.func @next_iteration(%n: index) {
  scf.for %i = %n to %n step %n iter_args(%previous = %n) -> index {
    func.call @read(%previous) : (index) -> ()
    %m = memref.alloc() : memref<i32>
    // expected-error @below {{escapes here}}
    %address = memref.extract_aligned_pointer_as_index %m : memref<i32> -> index
    // expected-note @below {{passed on here}}
    scf.yield %address : index
  }
  return
}

// -----

func.func private @put(%m: memref<i32>, %table: memref<memref<i32>>) {
  memref.store %m, %table[] : memref<memref<i32>>
  return
}

func.func @stored_by_callee(%table: memref<memref<i32>>) {
  %m = memref.alloc() : memref<i32>
  // expected-error @below {{escapes here}}
  call @put(%m, %table) : (memref<i32>, memref<memref<i32>>) -> ()
  return
}

// -----

memref.global @slot : memref<memref<i32>> = uninitialized

func.func private @keep(%m: memref<i32>) {
  %slot = memref.get_global @slot : memref<memref<i32>>
  // expected-note @below {{passed on here}}
  memref.store %m, %slot[] : memref<memref<i32>>
  return
}

func.func @kept_by_indirect_callee() {
  %m = memref.alloc() : memref<i32>
  %callee = constant @keep : (memref<i32>) -> ()
  // expected-error @below {{escapes here}}
  call_indirect %callee(%m) : (memref<i32>) -> ()
  return
}

// -----

func.func private @use(memref<memref<i32>>)

func.func private @create(%table: memref<memref<i32>>) -> memref<i32> {
  %m = memref.alloc() : memref<i32>
  // expected-error @below {{escapes here}}
  memref.store %m, %table[] : memref<memref<i32>>
  return %m : memref<i32>
}

func.func @freed_by_caller(%c: i1) {
  %table = memref.alloca() : memref<memref<i32>>
  scf.if %c {
    %m = func.call @create(%table) : (memref<memref<i32>>) -> memref<i32>
  }
  call @use(%table) : (memref<memref<i32>>) -> ()
  return
}

// -----

func.func private @read(index)

func.func @block_that_is_not_dominated(%c: i1, %other: index) {
  cf.cond_br %c, ^make, ^join(%other : index)
^make:
  %m = memref.alloc() : memref<i32>
  // expected-error @below {{escapes here}}
  %address = memref.extract_aligned_pointer_as_index %m : memref<i32> -> index
  // expected-note @below {{passed on here}}
  cf.br ^join(%address : index)
^join(%either: index):
  call @read(%either) : (index) -> ()
  return
}

// -----

func.func @hidden_in_a_float() -> f64 {
  %m = memref.alloc() : memref<i32>
  // expected-error @below {{escapes here}}
  %address = memref.extract_aligned_pointer_as_index %m : memref<i32> -> index
  %int = arith.index_cast %address : index to i64
  // expected-note @below {{passed on here}}
  %float = arith.bitcast %int : i64 to f64
  return %float : f64
}

// -----

func.func private @use(memref<2xmemref<i32>>)

func.func @read_before_refill(%n: index) {
  %c0 = arith.constant 0 : index
  %table = memref.alloca() : memref<2xmemref<i32>>
  scf.for %i = %c0 to %n step %n {
    %m = memref.alloc() : memref<i32>
    func.call @use(%table) : (memref<2xmemref<i32>>) -> ()
    // expected-error @below {{escapes here}}
    memref.store %m, %table[%c0] : memref<2xmemref<i32>>
  }
  return
}

// -----

func.func private @use(memref<2xmemref<i32>>)

func.func @refilled_elsewhere(%n: index) {
  %c0 = arith.constant 0 : index
  %table = memref.alloca() : memref<2xmemref<i32>>
  scf.for %i = %c0 to %n step %n {
    %m = memref.alloc() : memref<i32>
    // expected-error @below {{escapes here}}
    memref.store %m, %table[%i] : memref<2xmemref<i32>>
    func.call @use(%table) : (memref<2xmemref<i32>>) -> ()
  }
  return
}

// -----

func.func private @use(memref<2xmemref<i32>>)

func.func @read_after_the_loop(%n: index) {
  %c0 = arith.constant 0 : index
  %table = memref.alloca() : memref<2xmemref<i32>>
  scf.for %i = %c0 to %n step %n {
    %m = memref.alloc() : memref<i32>
    // expected-error @below {{escapes here}}
    memref.store %m, %table[%c0] : memref<2xmemref<i32>>
    func.call @use(%table) : (memref<2xmemref<i32>>) -> ()
  }
  func.call @use(%table) : (memref<2xmemref<i32>>) -> ()
  return
}

// -----

func.func @slot_overwritten_in_a_region(%outer: memref<i32>, %c: i1) -> i32 {
  %table = memref.alloca() : memref<memref<i32>>
  memref.store %outer, %table[] : memref<memref<i32>>
  scf.if %c {
    %m = memref.alloc() : memref<i32>
    // expected-error @below {{escapes here}}
    memref.store %m, %table[] : memref<memref<i32>>
  }
  %row = memref.load %table[] : memref<memref<i32>>
  %x = memref.load %row[] : memref<i32>
  return %x : i32
}

// -----

func.func @slot_at_any_position(%outer: memref<i32>, %i: index, %c: i1) -> i32 {
  %c0 = arith.constant 0 : index
  %table = memref.alloca() : memref<2xmemref<i32>>
  memref.store %outer, %table[%c0] : memref<2xmemref<i32>>
  scf.if %c {
    %m = memref.alloc() : memref<i32>
    // expected-error @below {{escapes here}}
    memref.store %m, %table[%i] : memref<2xmemref<i32>>
  }
  %row = memref.load %table[%c0] : memref<2xmemref<i32>>
  %x = memref.load %row[] : memref<i32>
  return %x : i32
}
