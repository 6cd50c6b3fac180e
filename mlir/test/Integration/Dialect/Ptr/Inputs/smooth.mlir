!column = memref<?xf32, strided<[?], offset: ?>>

// Twice, sets each element of a column to the sum of itself and the next one in
// another column. It starts from every other row of column 0, and from column 2
// read backwards, and the two swap roles.
func.func @smooth(%m: memref<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %rows = memref.dim %m, %c0 : memref<?x?xf32>
  %half = arith.divsi %rows, %c2 : index
  %last = arith.subi %rows, %c1 : index
  %even = memref.subview %m[%c0, 0] [%half, 1] [2, 1] : memref<?x?xf32> to !column
  %backwards = memref.subview %m[%last, 2] [%half, 1] [-1, 1] : memref<?x?xf32> to !column
  %r:2 = scf.for %pass = %c0 to %c2 step %c1
      iter_args(%from = %even, %to = %backwards) -> (!column, !column) {
    %size = memref.dim %from, %c0 : !column
    %end = arith.subi %size, %c1 : index
    scf.for %i = %c0 to %end step %c1 {
      %next = arith.addi %i, %c1 : index
      %x = memref.load %from[%next] : !column
      %y = memref.load %to[%i] : !column
      %sum = arith.addf %x, %y : f32
      memref.store %sum, %to[%i] : !column
    }
    scf.yield %to, %from : !column, !column
  }
  %middle = memref.subview %m[%c0, 1] [%half, 1] [1, 1] : memref<?x?xf32> to !column
  memref.copy %r#0, %middle : !column to !column
  return
}
