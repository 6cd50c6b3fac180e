// DEFINE: %{run} = mlir-opt -test-lower-to-llvm \
// DEFINE: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE: | FileCheck %s --match-full-lines

// RUN: mlir-opt %s -affine-data-copy-generate="fast-mem-space=0" | %{run}

// The elements between those that a loop writes keep their values.

func.func @scaled_index(%m: memref<8xi32>) {
  %c7 = arith.constant 7 : i32
  affine.for %i = 0 to 3 {
    affine.store %c7, %m[%i * 3] : memref<8xi32>
  }
  return
}

func.func @step(%m: memref<8xi32>, %from: index) {
  %c7 = arith.constant 7 : i32
  affine.for %i = %from to 8 step 2 {
    affine.store %c7, %m[%i] : memref<8xi32>
  }
  return
}

func.func @stores_apart(%m: memref<8xi32>, %n: index) {
  %c7 = arith.constant 7 : i32
  affine.for %i = 0 to %n {
    affine.store %c7, %m[%i] : memref<8xi32>
    affine.store %c7, %m[%i + 5] : memref<8xi32>
  }
  return
}

func.func @else_region(%m: memref<8xi32>) {
  %c7 = arith.constant 7 : i32
  affine.for %i = 0 to 8 {
    affine.if affine_set<(i) : (i - 3 >= 0)>(%i) {
    } else {
      affine.store %c7, %m[%i] : memref<8xi32>
    }
  }
  return
}

func.func @triangle(%m: memref<8xi32>) {
  %c7 = arith.constant 7 : i32
  %matrix = memref.expand_shape %m [[0, 1]] output_shape [2, 4] : memref<8xi32> into memref<2x4xi32>
  affine.for %i = 0 to 2 {
    affine.for %j = affine_map<(d) -> (d)>(%i) to 4 {
      affine.store %c7, %matrix[%i, %j] : memref<2x4xi32>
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
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %m = memref.get_global @data : memref<8xi32>
  call @scaled_index(%m) : (memref<8xi32>) -> ()
  // CHECK: ( 7, 11, 12, 7, 14, 15, 7, 17 )
  call @show() : () -> ()
  call @step(%m, %c1) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 10, 7, 12, 7, 14, 7, 16, 7 )
  call @show() : () -> ()
  call @stores_apart(%m, %c2) : (memref<8xi32>, index) -> ()
  // CHECK-NEXT: ( 7, 7, 12, 13, 14, 7, 7, 17 )
  call @show() : () -> ()
  call @else_region(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 7, 7, 7, 13, 14, 15, 16, 17 )
  call @show() : () -> ()
  call @triangle(%m) : (memref<8xi32>) -> ()
  // CHECK-NEXT: ( 7, 7, 7, 7, 14, 7, 7, 7 )
  call @show() : () -> ()
  return
}
