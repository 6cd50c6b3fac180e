// RUN: mlir-opt %s -split-input-file -convert-memref-to-ptr \
// RUN: | FileCheck %s --implicit-check-not=volatile

// Code that may yet move to a device is not paced.

!column = memref<?xf32, strided<[?]>>

// CHECK-LABEL: func @parallel
func.func @parallel(%a: !column, %b: !column) {
  scf.forall (%i) in (1) {
    memref.copy %a, %b : !column to !column
  }
  return
}

// -----

!column = memref<?xf32, strided<[?]>>

// CHECK-LABEL: func @callee
func.func @callee(%a: !column, %b: !column) {
  memref.copy %a, %b : !column to !column
  return
}

func.func @launch(%a: !column, %b: !column, %n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    func.call @callee(%a, %b) : (!column, !column) -> ()
    gpu.terminator
  }
  return
}

// -----

!column = memref<?xf32, strided<[?]>>

// CHECK-LABEL: func @called_from_loop
func.func @called_from_loop(%a: !column, %b: !column) {
  memref.copy %a, %b : !column to !column
  return
}

func.func @loop(%a: !column, %b: !column) {
  scf.forall (%i) in (4) {
    func.call @called_from_loop(%a, %b) : (!column, !column) -> ()
  }
  return
}

// -----

!column = memref<?xf32, strided<[?]>>

// CHECK-LABEL: func @affine_loops
func.func @affine_loops(%a: !column, %b: !column) {
  affine.parallel (%i) = (0) to (4) {
    memref.copy %a, %b : !column to !column
  }
  affine.for %i = 0 to 4 {
    memref.copy %a, %b : !column to !column
  }
  return
}
