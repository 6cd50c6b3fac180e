// Adds the four neighbors in a to each inner element of b, for kernel-driver.mlir.

func.func @kernel(%a: !matrix, %b: !matrix, %out: !matrix)
    attributes {passthrough = ["noinline"]} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %out, %c0 : !matrix
  %columns = memref.dim %out, %c1 : !matrix
  %last_row = arith.subi %rows, %c1 : index
  %last_column = arith.subi %columns, %c1 : index
  scf.for %i = %c1 to %last_row step %c1 {
    scf.for %j = %c1 to %last_column step %c1 {
      %up = arith.subi %i, %c1 : index
      %down = arith.addi %i, %c1 : index
      %left = arith.subi %j, %c1 : index
      %right = arith.addi %j, %c1 : index
      %n = memref.load %a[%up, %j] : !matrix
      %s = memref.load %a[%down, %j] : !matrix
      %w = memref.load %a[%i, %left] : !matrix
      %e = memref.load %a[%i, %right] : !matrix
      %center = memref.load %b[%i, %j] : !matrix
      %vertical = arith.addf %n, %s : f32
      %horizontal = arith.addf %w, %e : f32
      %around = arith.addf %vertical, %horizontal : f32
      %sum = arith.addf %around, %center : f32
      memref.store %sum, %out[%i, %j] : !matrix
    }
  }
  return
}
