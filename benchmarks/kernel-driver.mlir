// Calls @kernel on $rows x $columns matrices of ones, $calls times. Prints an inner
// element of the result and the seconds taken.

!buffer = memref<?x?xf32>
!matrix = memref<?x?xf32, $layout>

func.func private @rtclock() -> f64

func.func @ones(%rows: index, %columns: index) -> !matrix {
  %one = arith.constant 1.0 : f32
  %buffer = memref.alloc(%rows, %columns) {alignment = 64} : !buffer
  linalg.fill ins(%one : f32) outs(%buffer : !buffer)
  %matrix = memref.cast %buffer : !buffer to !matrix
  return %matrix : !matrix
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = arith.constant $rows : index
  %columns = arith.constant $columns : index
  %calls = arith.constant $calls : index
  %a = call @ones(%rows, %columns) : (index, index) -> !matrix
  %b = call @ones(%rows, %columns) : (index, index) -> !matrix
  %out = call @ones(%rows, %columns) : (index, index) -> !matrix

  %start = call @rtclock() : () -> f64
  scf.for %i = %c0 to %calls step %c1 {
    func.call @kernel(%a, %b, %out) : (!matrix, !matrix, !matrix) -> ()
  }
  %end = call @rtclock() : () -> f64

  %value = memref.load %out[%c1, %c1] : !matrix
  vector.print %value : f32
  %seconds = arith.subf %end, %start : f64
  vector.print %seconds : f64
  return
}
