// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -affine-loop-coalescing | %{run}

// Each function counts the iterations of its nest.

func.func @scf(%m: memref<8xi32>, %a: index, %b: index) {
  %one = arith.constant 1 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %a step %c1 {
    scf.for %j = %c0 to %b step %c1 {
      %old = affine.load %m[0] : memref<8xi32>
      %new = arith.addi %old, %one : i32
      affine.store %new, %m[0] : memref<8xi32>
    }
  }
  return
}

func.func @affine(%m: memref<8xi32>, %a: index, %b: index) {
  %one = arith.constant 1 : i32
  affine.for %i = 0 to %a {
    affine.for %j = 0 to %b {
      %old = affine.load %m[0] : memref<8xi32>
      %new = arith.addi %old, %one : i32
      affine.store %new, %m[0] : memref<8xi32>
    }
  }
  return
}

func.func @constants(%m: memref<8xi32>) {
  %one = arith.constant 1 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c2 to %c0 step %c1 {
    scf.for %j = %c1 to %c0 step %c1 {
      %old = affine.load %m[0] : memref<8xi32>
      %new = arith.addi %old, %one : i32
      affine.store %new, %m[0] : memref<8xi32>
    }
  }
  return
}

func.func @affine_constants(%m: memref<8xi32>) {
  %one = arith.constant 1 : i32
  affine.for %i = 0 to -2 {
    affine.for %j = 0 to -1 {
      %old = affine.load %m[0] : memref<8xi32>
      %new = arith.addi %old, %one : i32
      affine.store %new, %m[0] : memref<8xi32>
    }
  }
  return
}

func.func @bound_is_no_symbol(%m: memref<8xi32>) {
  %one = arith.constant 1 : i32
  affine.for %t = 0 to 3 {
    affine.for %i = 0 to affine_map<(d) -> (d)>(%t) {
      affine.for %j = 0 to affine_map<(d) -> (d)>(%t) {
        %old = affine.load %m[0] : memref<8xi32>
        %new = arith.addi %old, %one : i32
        affine.store %new, %m[0] : memref<8xi32>
      }
    }
  }
  return
}

memref.global "private" @data : memref<8xi32> = dense<[10, 11, 12, 13, 14, 15, 16, 17]>

// Prints @data, and restores it.
func.func @show() {
  %c0 = arith.constant 0 : index
  %start = arith.constant dense<[10, 11, 12, 13, 14, 15, 16, 17]> : vector<8xi32>
  %m = memref.get_global @data : memref<8xi32>
  %0 = vector.load %m[%c0] : memref<8xi32>, vector<8xi32>
  vector.print %0 : vector<8xi32>
  vector.store %start, %m[%c0] : memref<8xi32>, vector<8xi32>
  return
}

func.func @main() {
  %c-3 = arith.constant -3 : index
  %c-2 = arith.constant -2 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %m = memref.get_global @data : memref<8xi32>
  call @scf(%m, %c-2, %c-3) : (memref<8xi32>, index, index) -> ()
  // CHECK: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @scf(%m, %c2, %c-3) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @scf(%m, %c2, %c3) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 16, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @affine(%m, %c-2, %c-3) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @affine(%m, %c2, %c3) : (memref<8xi32>, index, index) -> ()
  // CHECK-NEXT: ( 16, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @constants(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @affine_constants(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 10, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @bound_is_no_symbol(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 15, 11, 12, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  return
}
