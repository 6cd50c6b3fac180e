// DEFINE: %{run} = -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void \
// DEFINE:     -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -affine-loop-fusion %{run}
// RUN: mlir-opt %s -affine-loop-fusion=maximal %{run}

// A private memref holds all that is read from it, and nothing that is needed
// elsewhere.

!m = memref<4xi64>

func.func private @print(%m: !m) {
  %v = affine.vector_load %m[0] : !m, vector<4xi64>
  vector.print %v : vector<4xi64>
  return
}

// CHECK: ( 0, 7, 2, 7 )
func.func @other_producer() {
  %c7 = arith.constant 7 : i64
  %t = memref.alloca() : memref<8xi64>
  %out = memref.alloca() : !m
  affine.for %i = 7 to 8 {
    affine.if affine_set<(d0) : (d0 >= 0)>(%i) {
      affine.store %c7, %t[%i] : memref<8xi64>
    }
  }
  affine.for %i = 0 to 2 {
    %n = arith.index_cast %i : index to i64
    %x = arith.addi %n, %n : i64
    affine.store %x, %t[%i] : memref<8xi64>
  }
  affine.for %i = 0 to 2 {
    %x = affine.load %t[%i] : memref<8xi64>
    %y = affine.load %t[7] : memref<8xi64>
    affine.store %x, %out[%i * 2] : !m
    affine.store %y, %out[%i * 2 + 1] : !m
  }
  call @print(%out) : (!m) -> ()
  return
}

// CHECK-NEXT: 3
func.func @read_in_a_later_block() {
  %t = memref.alloca() : !m
  %u = memref.alloca() : !m
  affine.for %i = 0 to 4 {
    %n = arith.index_cast %i : index to i64
    affine.store %n, %t[%i] : !m
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %t[%i] : !m
    affine.store %x, %u[%i] : !m
  }
  cf.br ^later
^later:
  %y = affine.load %t[3] : !m
  vector.print %y : i64
  return
}

// CHECK-NEXT: ( 0, 2, 4, 6 )
func.func @written_in_an_earlier_block() {
  %t = memref.alloca() : !m
  %out = memref.alloca() : !m
  affine.for %i = 0 to 4 {
    %n = arith.index_cast %i : index to i64
    affine.store %n, %t[%i] : !m
  }
  cf.br ^later
^later:
  affine.for %i = 0 to 4 {
    affine.for %k = 0 to 2 {
      %x = affine.load %t[%i] : !m
      %product = arith.muli %i, %k : index
      %y = arith.index_cast %product : index to i64
      %z = arith.addi %x, %y : i64
      affine.store %z, %t[%i] : !m
    }
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %t[%i] : !m
    affine.store %x, %out[%i] : !m
  }
  call @print(%out) : (!m) -> ()
  return
}

// The second run of the outer loop reads what the first one has stored.

// CHECK-NEXT: ( 0, 1, 2, 3 )
func.func @carried_by_an_outer_loop() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %t = memref.alloca() : !m
  %out = memref.alloca() : !m
  scf.for %run = %c0 to %c2 step %c1 {
    %isFirst = arith.cmpi eq, %run, %c0 : index
    affine.for %i = 0 to 4 {
      %old = affine.load %t[%i] : !m
      %n = arith.index_cast %i : index to i64
      %x = arith.select %isFirst, %n, %old : i64
      affine.store %x, %t[%i] : !m
    }
    affine.for %i = 0 to 4 {
      %x = affine.load %t[%i] : !m
      affine.store %x, %out[%i] : !m
    }
  }
  call @print(%out) : (!m) -> ()
  return
}

// CHECK-NEXT: ( 0, 0, 1, 1 )
func.func @vectors() {
  %t = memref.alloca() : !m
  %out = memref.alloca() : !m
  affine.for %i = 0 to 2 {
    %n = arith.index_cast %i : index to i64
    %v = vector.broadcast %n : i64 to vector<2xi64>
    affine.vector_store %v, %t[%i * 2] : !m, vector<2xi64>
  }
  affine.for %i = 0 to 2 {
    %v = affine.vector_load %t[%i * 2] : !m, vector<2xi64>
    affine.vector_store %v, %out[%i * 2] : !m, vector<2xi64>
  }
  call @print(%out) : (!m) -> ()
  return
}

func.func @main() {
  call @other_producer() : () -> ()
  call @read_in_a_later_block() : () -> ()
  call @written_in_an_earlier_block() : () -> ()
  call @carried_by_an_outer_loop() : () -> ()
  call @vectors() : () -> ()
  return
}
