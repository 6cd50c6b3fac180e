// REQUIRES: target=x86_64{{.*}}

// RUN: mlir-opt %s -expand-strided-metadata -lower-affine -convert-vector-to-scf -convert-scf-to-cf \
// RUN:     -convert-vector-to-llvm -convert-to-llvm -reconcile-unrealized-casts \
// RUN: | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Each function copies a 2x3 tile of a 2x4 matrix, and returns the copy of the
// last element of the tile.

func.func @copy_i1(%x: i1, %three: index) -> i1 {
  %matrix = memref.alloca() : memref<2x4xi1>
  %copy = memref.alloca(%three) : memref<2x?xi1>
  affine.store %x, %matrix[1, 2] : memref<2x4xi1>
  %tile = memref.subview %matrix[0, 0] [2, %three] [1, 1]
      : memref<2x4xi1> to memref<2x?xi1, strided<[4, 1]>>
  memref.copy %tile, %copy : memref<2x?xi1, strided<[4, 1]>> to memref<2x?xi1>
  %y = affine.load %copy[1, 2] : memref<2x?xi1>
  return %y : i1
}

func.func @copy_i4(%x: i4, %three: index) -> i4 {
  %matrix = memref.alloca() : memref<2x4xi4>
  %copy = memref.alloca(%three) : memref<2x?xi4>
  affine.store %x, %matrix[1, 2] : memref<2x4xi4>
  %tile = memref.subview %matrix[0, 0] [2, %three] [1, 1]
      : memref<2x4xi4> to memref<2x?xi4, strided<[4, 1]>>
  memref.copy %tile, %copy : memref<2x?xi4, strided<[4, 1]>> to memref<2x?xi4>
  %y = affine.load %copy[1, 2] : memref<2x?xi4>
  return %y : i4
}

func.func @copy_index(%x: index, %three: index) -> index {
  %matrix = memref.alloca() : memref<2x4xindex>
  %copy = memref.alloca(%three) : memref<2x?xindex>
  affine.store %x, %matrix[1, 2] : memref<2x4xindex>
  %tile = memref.subview %matrix[0, 0] [2, %three] [1, 1]
      : memref<2x4xindex> to memref<2x?xindex, strided<[4, 1]>>
  memref.copy %tile, %copy : memref<2x?xindex, strided<[4, 1]>> to memref<2x?xindex>
  %y = affine.load %copy[1, 2] : memref<2x?xindex>
  return %y : index
}

func.func @copy_f80(%x: f80, %three: index) -> f80 {
  %matrix = memref.alloca() : memref<2x4xf80>
  %copy = memref.alloca(%three) : memref<2x?xf80>
  affine.store %x, %matrix[1, 2] : memref<2x4xf80>
  %tile = memref.subview %matrix[0, 0] [2, %three] [1, 1]
      : memref<2x4xf80> to memref<2x?xf80, strided<[4, 1]>>
  memref.copy %tile, %copy : memref<2x?xf80, strided<[4, 1]>> to memref<2x?xf80>
  %y = affine.load %copy[1, 2] : memref<2x?xf80>
  return %y : f80
}

func.func @copy_vector(%x: vector<3xf32>, %three: index) -> vector<3xf32> {
  %matrix = memref.alloca() : memref<2x4xvector<3xf32>>
  %copy = memref.alloca(%three) : memref<2x?xvector<3xf32>>
  affine.store %x, %matrix[1, 2] : memref<2x4xvector<3xf32>>
  %tile = memref.subview %matrix[0, 0] [2, %three] [1, 1]
      : memref<2x4xvector<3xf32>> to memref<2x?xvector<3xf32>, strided<[4, 1]>>
  memref.copy %tile, %copy : memref<2x?xvector<3xf32>, strided<[4, 1]>> to memref<2x?xvector<3xf32>>
  %y = affine.load %copy[1, 2] : memref<2x?xvector<3xf32>>
  return %y : vector<3xf32>
}

func.func @copy_complex(%x: complex<f32>, %three: index) -> complex<f32> {
  %matrix = memref.alloca() : memref<2x4xcomplex<f32>>
  %copy = memref.alloca(%three) : memref<2x?xcomplex<f32>>
  affine.store %x, %matrix[1, 2] : memref<2x4xcomplex<f32>>
  %tile = memref.subview %matrix[0, 0] [2, %three] [1, 1]
      : memref<2x4xcomplex<f32>> to memref<2x?xcomplex<f32>, strided<[4, 1]>>
  memref.copy %tile, %copy : memref<2x?xcomplex<f32>, strided<[4, 1]>> to memref<2x?xcomplex<f32>>
  %y = affine.load %copy[1, 2] : memref<2x?xcomplex<f32>>
  return %y : complex<f32>
}

func.func @copy_memref(%x: memref<f32>, %three: index) -> memref<f32> {
  %matrix = memref.alloca() : memref<2x4xmemref<f32>>
  %copy = memref.alloca(%three) : memref<2x?xmemref<f32>>
  affine.store %x, %matrix[1, 2] : memref<2x4xmemref<f32>>
  %tile = memref.subview %matrix[0, 0] [2, %three] [1, 1]
      : memref<2x4xmemref<f32>> to memref<2x?xmemref<f32>, strided<[4, 1]>>
  memref.copy %tile, %copy : memref<2x?xmemref<f32>, strided<[4, 1]>> to memref<2x?xmemref<f32>>
  %y = affine.load %copy[1, 2] : memref<2x?xmemref<f32>>
  return %y : memref<f32>
}

func.func @copy_ptr(%x: ptr, %three: index) -> ptr {
  %matrix = memref.alloca() : memref<2x4xptr>
  %copy = memref.alloca(%three) : memref<2x?xptr>
  affine.store %x, %matrix[1, 2] : memref<2x4xptr>
  %tile = memref.subview %matrix[0, 0] [2, %three] [1, 1]
      : memref<2x4xptr> to memref<2x?xptr, strided<[4, 1]>>
  memref.copy %tile, %copy : memref<2x?xptr, strided<[4, 1]>> to memref<2x?xptr>
  %y = affine.load %copy[1, 2] : memref<2x?xptr>
  return %y : ptr
}

!wide = vector<16xf32>
!any = memref<?x?x!wide, strided<[?, ?]>>

func.func @copy_any(%source: !any, %target: !any) {
  memref.copy %source, %target : !any to !any
  return
}

// These runs of two elements are found at run time, and are as long as a short
// run can be. Returns the copy of the second element.
func.func @copy_wide(%x: !wide) -> !wide {
  %zero = arith.constant dense<0.0> : !wide
  %matrix = memref.alloca() : memref<24x!wide>
  %copy = memref.alloca() : memref<24x!wide>
  affine.store %x, %matrix[1] : memref<24x!wide>
  affine.store %zero, %copy[1] : memref<24x!wide>
  %from = memref.reinterpret_cast %matrix to offset: [0], sizes: [2, 8], strides: [1, 3]
      : memref<24x!wide> to memref<2x8x!wide, strided<[1, 3]>>
  %to = memref.reinterpret_cast %copy to offset: [0], sizes: [2, 8], strides: [1, 3]
      : memref<24x!wide> to memref<2x8x!wide, strided<[1, 3]>>
  %source = memref.cast %from : memref<2x8x!wide, strided<[1, 3]>> to !any
  %target = memref.cast %to : memref<2x8x!wide, strided<[1, 3]>> to !any
  call @copy_any(%source, %target) : (!any, !any) -> ()
  %y = affine.load %copy[1] : memref<24x!wide>
  return %y : !wide
}

func.func @main() {
  %three = arith.constant 3 : index
  %true = arith.constant true
  %i1 = call @copy_i1(%true, %three) : (i1, index) -> i1
  // CHECK: 1
  vector.print %i1 : i1

  %five = arith.constant 5 : i4
  %i4 = call @copy_i4(%five, %three) : (i4, index) -> i4
  // CHECK-NEXT: 5
  vector.print %i4 : i4

  %index = call @copy_index(%three, %three) : (index, index) -> index
  // CHECK-NEXT: 3
  vector.print %index : index

  %half = arith.constant 0.5 : f80
  %f80 = call @copy_f80(%half, %three) : (f80, index) -> f80
  %f32 = arith.truncf %f80 : f80 to f32
  // CHECK-NEXT: 0.5
  vector.print %f32 : f32

  %lanes = arith.constant dense<[1.0, 2.0, 3.0]> : vector<3xf32>
  %vector = call @copy_vector(%lanes, %three) : (vector<3xf32>, index) -> vector<3xf32>
  // CHECK-NEXT: ( 1, 2, 3 )
  vector.print %vector : vector<3xf32>

  %sevens = arith.constant dense<7.0> : !wide
  %wide = call @copy_wide(%sevens) : (!wide) -> !wide
  %lane = vector.extract %wide[15] : f32 from !wide
  // CHECK-NEXT: 7
  vector.print %lane : f32

  %pair = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %complex = call @copy_complex(%pair, %three) : (complex<f32>, index) -> complex<f32>
  %im = complex.im %complex : complex<f32>
  // CHECK-NEXT: 2
  vector.print %im : f32

  %cell = memref.alloca() : memref<f32>
  memref.store %im, %cell[] : memref<f32>
  %memref = call @copy_memref(%cell, %three) : (memref<f32>, index) -> memref<f32>
  %address = ptr.from_memref %memref : memref<f32> -> ptr
  %ptr = call @copy_ptr(%address, %three) : (ptr, index) -> ptr
  %loaded = ptr.load %ptr : ptr -> f32
  // CHECK-NEXT: 2
  vector.print %loaded : f32
  return
}
