// RUN: mlir-opt %s -forward-memref-stores -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// The second vector starts at a byte that is no multiple of its size.
func.func @vectors_of_three(%m: memref<8xi32>) -> vector<3xi32> {
  %a = arith.constant dense<[1, 2, 3]> : vector<3xi32>
  %b = arith.constant dense<[7, 8, 9]> : vector<3xi32>
  affine.vector_store %a, %m[0] : memref<8xi32>, vector<3xi32>
  affine.vector_store %b, %m[1] : memref<8xi32>, vector<3xi32>
  %r = affine.vector_load %m[0] : memref<8xi32>, vector<3xi32>
  return %r : vector<3xi32>
}

// The induction variable is below 2, but four times it wraps around to 20.
func.func @wrapping_index(%m: memref<32xi32>, %lower: index) -> i32 {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %step = arith.constant 0x4000000000000000 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  affine.store %one, %m[20] : memref<32xi32>
  scf.for %i = %lower to %c2 step %step {
    %k = arith.muli %i, %c4 : index
    memref.store %two, %m[%k] : memref<32xi32>
  }
  %x = affine.load %m[20] : memref<32xi32>
  return %x : i32
}

// The vectors are too wide to be compared by their bytes.
func.func @wide_vectors(%m: memref<512xi32>) -> i32 {
  %a = arith.constant dense<3> : vector<256xi32>
  %b = arith.constant dense<4> : vector<256xi32>
  affine.vector_store %a, %m[0] : memref<512xi32>, vector<256xi32>
  affine.vector_store %b, %m[255] : memref<512xi32>, vector<256xi32>
  %v = affine.vector_load %m[0] : memref<512xi32>, vector<256xi32>
  %x = vector.extract %v[255] : i32 from vector<256xi32>
  return %x : i32
}

func.func @main() {
  %small = memref.alloca() : memref<8xi32>
  // CHECK: ( 1, 7, 8 )
  %0 = call @vectors_of_three(%small) : (memref<8xi32>) -> vector<3xi32>
  vector.print %0 : vector<3xi32>

  %medium = memref.alloca() : memref<32xi32>
  %lower = arith.constant -4611686018427387899 : index
  // CHECK-NEXT: 2
  %1 = call @wrapping_index(%medium, %lower) : (memref<32xi32>, index) -> i32
  vector.print %1 : i32

  %large = memref.alloca() : memref<512xi32>
  // CHECK-NEXT: 4
  %2 = call @wide_vectors(%large) : (memref<512xi32>) -> i32
  vector.print %2 : i32
  return
}
