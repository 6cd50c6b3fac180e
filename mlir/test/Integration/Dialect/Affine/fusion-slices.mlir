// DEFINE: %{run} = -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -affine-loop-fusion %{run}
// RUN: mlir-opt %s -affine-loop-fusion=maximal %{run}

// A fused slice gives each load the value that it had before.

!m = memref<4xindex>
!long = memref<12xindex>

func.func private @print(%m: !m) {
  %v = affine.vector_load %m[0] : !m, vector<4xindex>
  vector.print %v : vector<4xindex>
  return
}

// Sets the elements to 1, 2, 3 and so on.
func.func private @count(%m: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %size = memref.dim %m, %c0 : memref<?xindex>
  affine.for %i = 0 to %size {
    %x = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    affine.store %x, %m[%i] : memref<?xindex>
  }
  return
}

func.func private @make() -> !m {
  %m = memref.alloc() : !m
  %any = memref.cast %m : !m to memref<?xindex>
  call @count(%any) : (memref<?xindex>) -> ()
  return %m : !m
}

func.func private @make_long() -> !long {
  %m = memref.alloc() : !long
  %any = memref.cast %m : !long to memref<?xindex>
  call @count(%any) : (memref<?xindex>) -> ()
  return %m : !long
}

// CHECK: ( 2, 3, 4, 5 )
func.func @consumer_overwrites_input() {
  %a = call @make() : () -> !m
  %t = memref.alloca() : !m
  affine.for %i = 0 to 4 {
    %first = affine.load %a[0] : !m
    %x = affine.load %a[%i] : !m
    %y = arith.addi %x, %first : index
    affine.store %y, %t[%i] : !m
  }
  affine.for %i = 0 to 4 {
    %y = affine.load %t[%i] : !m
    affine.store %y, %a[%i] : !m
  }
  call @print(%a) : (!m) -> ()
  return
}

// CHECK-NEXT: ( 10, 11, 12, 13 )
func.func @layers_share_a_buffer() {
  %x = call @make() : () -> !m
  %y = memref.alloca() : !m
  affine.for %j = 0 to 4 {
    affine.store %j, %y[%j] : !m
    affine.for %k = 0 to 4 {
      %a = affine.load %x[%k] : !m
      %b = affine.load %y[%j] : !m
      %sum = arith.addi %a, %b : index
      affine.store %sum, %y[%j] : !m
    }
  }
  affine.for %j = 0 to 4 {
    %a = affine.load %y[%j] : !m
    affine.store %a, %x[%j] : !m
  }
  call @print(%x) : (!m) -> ()
  return
}

// CHECK-NEXT: ( 4, 16, 64, 256 )
func.func @recurrence() {
  %c1 = arith.constant 1 : index
  %out = memref.alloca() : !m
  %t = memref.alloca() : !long
  affine.for %i = 0 to 12 {
    memref.store %c1, %t[%i] : !long
  }
  affine.for %i = 1 to 12 {
    %x = affine.load %t[%i - 1] : !long
    %y = arith.addi %x, %x : index
    affine.store %y, %t[%i] : !long
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %t[%i * 2 + 2] : !long
    affine.store %x, %out[%i] : !m
  }
  call @print(%out) : (!m) -> ()
  return
}

// CHECK-NEXT: ( 8, 4, 2, 1 )
func.func @reversed_recurrence(%t: !long) {
  %out = memref.alloca() : !m
  affine.for %i = 1 to 5 {
    %x = affine.load %t[%i - 1] : !long
    %y = arith.addi %x, %x : index
    affine.store %y, %t[%i] : !long
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %t[4 - %i] : !long
    %c2 = arith.constant 2 : index
    %y = arith.divui %x, %c2 : index
    affine.store %y, %out[%i] : !m
  }
  call @print(%out) : (!m) -> ()
  return
}

// The slices leave gaps between them, and the gaps are read later.

// CHECK-NEXT: 2
func.func @partial_slices(%t: !long) {
  %out = memref.alloca() : !m
  affine.for %i = 0 to 11 {
    affine.store %i, %t[%i] : !long
  }
  affine.for %i = 0 to 4 {
    %a = affine.load %t[%i * 3] : !long
    %b = affine.load %t[%i * 3 + 1] : !long
    %sum = arith.addi %a, %b : index
    affine.store %sum, %out[%i] : !m
  }
  %r = affine.load %t[2] : !long
  vector.print %r : index
  return
}

// CHECK-NEXT: 3
func.func @read_in_a_later_block() {
  %t = memref.alloca() : !m
  %u = memref.alloca() : !m
  affine.for %i = 0 to 4 {
    affine.store %i, %t[%i] : !m
  }
  affine.for %i = 0 to 2 {
    %x = affine.load %t[%i] : !m
    affine.store %x, %u[%i] : !m
  }
  cf.br ^later
^later:
  %y = affine.load %t[3] : !m
  vector.print %y : index
  return
}

// A second run of the producer would undo a store of the consumer.

// CHECK-NEXT: 12
func.func @repeated_slice() {
  %m = memref.alloca() : !long
  affine.for %i = 0 to 8 {
    affine.store %i, %m[%i] : !long
  }
  affine.for %i = 0 to 2 {
    %a = affine.load %m[%i] : !long
    %b = affine.load %m[%i + 6] : !long
    %sum = arith.addi %a, %b : index
    %twice = arith.addi %sum, %sum : index
    affine.store %twice, %m[%i + 6] : !long
  }
  %r = affine.load %m[6] : !long
  vector.print %r : index
  return
}

// The producer has to stay, so a slice would double the elements again.

// CHECK-NEXT: ( 2, 4, 6, 8 )
func.func @update_in_place(%m: !long) {
  %out = memref.alloca() : !m
  affine.for %i = 0 to 12 {
    %x = affine.load %m[%i] : !long
    %y = arith.addi %x, %x : index
    affine.store %y, %m[%i] : !long
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %m[%i] : !long
    affine.store %x, %out[%i] : !m
  }
  call @print(%out) : (!m) -> ()
  return
}

// CHECK-NEXT: ( 0, 1, 2, 3 )
func.func @consumer_does_not_run(%m: !m) {
  %out = memref.alloca() : !m
  affine.for %i = 0 to 4 {
    affine.store %i, %m[%i] : !m
  }
  affine.for %j = 0 to 2 {
    affine.for %k = affine_map<(d0) -> (d0)>(%j) to 1 {
      %x = affine.load %m[%k] : !m
      affine.store %x, %out[%k] : !m
    }
  }
  call @print(%m) : (!m) -> ()
  return
}

// The calls keep their number and their order.

func.func private @show(%x: index) -> index {
  vector.print %x : index
  return %x : index
}

// CHECK-NEXT: 0
// CHECK-NEXT: 1
// CHECK-NEXT: 2
// CHECK-NEXT: 3
// CHECK-NEXT: ( 3, 2, 1, 0 )
func.func @calls() {
  %t = memref.alloca() : !m
  %out = memref.alloca() : !m
  affine.for %i = 0 to 4 {
    %x = func.call @show(%i) : (index) -> index
    affine.store %x, %t[%i] : !m
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %t[3 - %i] : !m
    affine.store %x, %out[%i] : !m
  }
  %v = affine.vector_load %out[0] : !m, vector<4xindex>
  vector.print %v : vector<4xindex>
  return
}

// A slice cannot split a loop that carries a value.

// CHECK-NEXT: ( 0, 1, 3, 6 )
func.func @prefix_sums() {
  %c0 = arith.constant 0 : index
  %t = memref.alloca() : !m
  %out = memref.alloca() : !m
  affine.for %once = 0 to 1 {
    affine.for %i = 0 to 4 iter_args(%sum = %c0) -> index {
      %next = arith.addi %sum, %i : index
      affine.store %next, %t[%i] : !m
      affine.yield %next : index
    }
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %t[%i] : !m
    affine.store %x, %out[%i] : !m
  }
  call @print(%out) : (!m) -> ()
  return
}

// The slice of the sibling would run once for each row.

// CHECK-NEXT: ( 2, 4, 6, 8 )
func.func @repeated_sibling(%in: !m) {
  %sum = memref.alloca() : !m
  %rows = memref.alloca() : memref<2x4xindex>
  affine.for %i = 0 to 4 {
    %x = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    memref.store %x, %sum[%i] : !m
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %in[%i] : !m
    %old = affine.load %sum[%i] : !m
    %new = arith.addi %old, %x : index
    affine.store %new, %sum[%i] : !m
  }
  affine.for %j = 0 to 2 {
    affine.for %i = 0 to 4 {
      %x = affine.load %in[%i] : !m
      affine.store %x, %rows[%j, %i] : memref<2x4xindex>
    }
  }
  call @print(%sum) : (!m) -> ()
  return
}

func.func @main() {
  call @consumer_overwrites_input() : () -> ()
  call @layers_share_a_buffer() : () -> ()
  call @recurrence() : () -> ()
  %a = call @make_long() : () -> !long
  call @reversed_recurrence(%a) : (!long) -> ()
  %b = call @make_long() : () -> !long
  call @partial_slices(%b) : (!long) -> ()
  call @read_in_a_later_block() : () -> ()
  call @repeated_slice() : () -> ()
  %c = call @make_long() : () -> !long
  call @update_in_place(%c) : (!long) -> ()
  %d = call @make() : () -> !m
  call @consumer_does_not_run(%d) : (!m) -> ()
  call @calls() : () -> ()
  call @prefix_sums() : () -> ()
  %e = call @make() : () -> !m
  call @repeated_sibling(%e) : (!m) -> ()
  return
}
