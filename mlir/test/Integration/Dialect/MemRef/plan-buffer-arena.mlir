// DEFINE: %{before} =
// DEFINE: %{storage} = heap
// DEFINE: %{after} =
// DEFINE: %{check} = mlir-opt %s %{before} -plan-buffer-arena=storage=%{storage} %{after} \
// DEFINE:     -convert-bufferization-to-memref -test-lower-to-llvm \
// DEFINE: | mlir-runner -O3 -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// REDEFINE: %{after} = -buffer-deallocation-pipeline
// RUN: %{check}
// REDEFINE: %{before} = -buffer-deallocation-pipeline
// REDEFINE: %{storage} = global
// REDEFINE: %{after} = -canonicalize -forward-memref-stores
// RUN: %{check}
// REDEFINE: %{before} = -convert-scf-to-cf
// REDEFINE: %{storage} = argument
// REDEFINE: %{after} = -ptr-calling-convention -convert-memref-to-ptr
// RUN: %{check}

!buffer = memref<?xi32>
!columns = memref<?x3xi32, tied<(i, j)[n, m] -> (i + j * n)>>

func.func private @sum(%m: !buffer) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %n = memref.dim %m, %c0 : !buffer
  %copy = memref.alloc(%n) : !buffer
  memref.copy %m, %copy : !buffer to !buffer
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%old = %zero) -> i32 {
    %x = memref.load %copy[%i] : !buffer
    %new = arith.addi %old, %x : i32
    scf.yield %new : i32
  }
  return %sum : i32
}

func.func private @misalignment(%m: !buffer) -> index {
  %c64 = arith.constant 64 : index
  %address = memref.extract_aligned_pointer_as_index %m : !buffer -> index
  %rest = arith.remui %address, %c64 : index
  return %rest : index
}

// Two buffers take turns to hold Fibonacci numbers.
func.func @fibonacci(%n: index, %steps: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %a = memref.alloc(%n) : !buffer
  %b = memref.alloc(%n) : !buffer
  linalg.fill ins(%one : i32) outs(%a : !buffer)
  linalg.fill ins(%one : i32) outs(%b : !buffer)
  %r:2 = scf.for %i = %c0 to %steps step %c1 iter_args(%x = %a, %y = %b) -> (!buffer, !buffer) {
    %next = memref.alloc(%n) : !buffer
    linalg.add ins(%x, %y : !buffer, !buffer) outs(%next : !buffer)
    memref.copy %next, %x : !buffer to !buffer
    scf.yield %y, %x : !buffer, !buffer
  }
  %sum = call @sum(%r#1) : (!buffer) -> i32
  return %sum : i32
}

// The result is in the arena or is the argument.
func.func @either(%given: !buffer, %n: index, %cond: i1) -> i32 {
  %seven = arith.constant 7 : i32
  %r = scf.if %cond -> !buffer {
    %a = memref.alloc(%n) : !buffer
    linalg.fill ins(%seven : i32) outs(%a : !buffer)
    scf.yield %a : !buffer
  } else {
    scf.yield %given : !buffer
  }
  %sum = call @sum(%r) : (!buffer) -> i32
  return %sum : i32
}

func.func @factorial(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %saved = memref.alloc() : memref<i32>
  memref.store %n, %saved[] : memref<i32>
  %more = arith.cmpi sgt, %n, %one : i32
  %rest = scf.if %more -> i32 {
    %less = arith.subi %n, %one : i32
    %r = func.call @factorial(%less) : (i32) -> i32
    scf.yield %r : i32
  } else {
    scf.yield %one : i32
  }
  %x = memref.load %saved[] : memref<i32>
  %product = arith.muli %x, %rest : i32
  return %product : i32
}

// All of these are live together, in three sections.
func.func @apart(%n: index, %m: index) {
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %ten = arith.constant 10 : i32
  %hundred = arith.constant 100 : i32
  %more = arith.addi %n, %c2 : index
  %a = memref.alloc(%n) {alignment = 64} : !buffer
  %b = memref.alloc(%more) {alignment = 64} : !buffer
  %c = memref.alloc(%m) {alignment = 64} : !buffer
  %d = memref.alloc(%more) : !columns
  %e = memref.alloc() : memref<2xi32, strided<[5], offset: 3>>
  linalg.fill ins(%one : i32) outs(%a : !buffer)
  linalg.fill ins(%ten : i32) outs(%b : !buffer)
  linalg.fill ins(%hundred : i32) outs(%c : !buffer)
  linalg.fill ins(%ten : i32) outs(%e : memref<2xi32, strided<[5], offset: 3>>)
  linalg.fill ins(%hundred : i32) outs(%d : !columns)
  %p = call @misalignment(%a) : (!buffer) -> index
  %q = call @misalignment(%b) : (!buffer) -> index
  %r = call @misalignment(%c) : (!buffer) -> index
  %pq = arith.ori %p, %q : index
  %pqr = arith.ori %pq, %r : index
  vector.print %pqr : index
  %x = call @sum(%a) : (!buffer) -> i32
  %y = call @sum(%b) : (!buffer) -> i32
  %z = call @sum(%c) : (!buffer) -> i32
  %u = memref.load %d[%c1, %c2] : !columns
  %w = memref.load %e[%c1] : memref<2xi32, strided<[5], offset: 3>>
  %all = vector.from_elements %x, %y, %z, %u, %w : vector<5xi32>
  vector.print %all : vector<5xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c21 = arith.constant 21 : index
  %five = arith.constant 5 : i32
  %true = arith.constant true
  %false = arith.constant false

  // CHECK: 105
  %fibonacci = call @fibonacci(%c21, %c3) : (index, index) -> i32
  vector.print %fibonacci : i32

  %given = memref.alloc(%c3) : !buffer
  linalg.fill ins(%five : i32) outs(%given : !buffer)
  // CHECK-NEXT: 147
  %own = call @either(%given, %c21, %true) : (!buffer, index, i1) -> i32
  vector.print %own : i32
  // CHECK-NEXT: 15
  %minus = arith.constant -1000 : index
  %other = call @either(%given, %minus, %false) : (!buffer, index, i1) -> i32
  vector.print %other : i32

  // CHECK-NEXT: 120
  %factorial = call @factorial(%five) : (i32) -> i32
  vector.print %factorial : i32

  // CHECK-NEXT: 0
  // CHECK-NEXT: ( 21, 230, 300, 100, 10 )
  call @apart(%c21, %c3) : (index, index) -> ()
  // CHECK-NEXT: 0
  // CHECK-NEXT: ( 0, 20, 2100, 100, 10 )
  call @apart(%c0, %c21) : (index, index) -> ()
  return
}
