// RUN: mlir-opt %s -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// Wraps memory from malloc as a dynamic memref, uses it and frees it.

func.func private @malloc(index) -> ptr

func.func @make(%rows: index, %columns: index) -> memref<?x?xindex> {
  %size = ptr.type_offset index : index
  %count = arith.muli %rows, %columns : index
  %bytes = arith.muli %count, %size : index
  // Leave room for a header, so that freeing the wrong pointer aborts.
  %total = arith.addi %bytes, %size : index
  %memory = call @malloc(%total) : (index) -> ptr
  ptr.store %count, %memory : index, ptr
  %data = ptr.ptr_add %memory, %size : ptr, index
  %m = ptr.to_memref %data(%rows, %columns) allocated %memory
      : ptr -> memref<?x?xindex>
  return %m : memref<?x?xindex>
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %m = call @make(%c2, %c3) : (index, index) -> memref<?x?xindex>
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      %v = affine.apply affine_map<(i, j) -> (10 * i + j)>(%i, %j)
      affine.store %v, %m[%i, %j] : memref<?x?xindex>
    }
  }

  // CHECK: ( 6, 0, 1, 2, 10, 11, 12 )
  %memory = ptr.from_memref allocated %m : memref<?x?xindex> -> ptr
  %all = ptr.load %memory alignment = 8 : ptr -> vector<7xindex>
  vector.print %all : vector<7xindex>

  memref.dealloc %m : memref<?x?xindex>
  return
}
