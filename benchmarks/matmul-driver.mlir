// Multiplies an $n x $k matrix of ones by a $k x $n one, $calls times. Prints
// the last element of the product and the seconds taken.

!matrix = memref<?x?xf32>

func.func private @rtclock() -> f64

// The innermost loop runs along the rows, so that LLVM vectorizes it.
func.func @accumulate(%a: !matrix, %b: !matrix, %out: !matrix) {
  linalg.generic {
    indexing_maps = [affine_map<(i, k, j) -> (i, k)>, affine_map<(i, k, j) -> (k, j)>,
                     affine_map<(i, k, j) -> (i, j)>],
    iterator_types = ["parallel", "reduction", "parallel"]
  } ins(%a, %b : !matrix, !matrix) outs(%out : !matrix) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %product = arith.mulf %x, %y : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant $n : index
  %k = arith.constant $k : index
  %calls = arith.constant $calls : index
  %one = arith.constant 1.0 : f32
  %a = memref.alloc(%n, %k) : !matrix
  %b = memref.alloc(%k, %n) : !matrix
  %out = memref.alloc(%n, %n) : !matrix
  linalg.fill ins(%one : f32) outs(%a : !matrix)
  linalg.fill ins(%one : f32) outs(%b : !matrix)
  linalg.fill ins(%one : f32) outs(%out : !matrix)

  %start = call @rtclock() : () -> f64
  scf.for %i = %c0 to %calls step %c1 {
    func.call @call_without_bias(%a, %b, %out, %n) : (!matrix, !matrix, !matrix, index) -> ()
  }
  %end = call @rtclock() : () -> f64

  %last = arith.subi %n, %c1 : index
  %value = memref.load %out[%last, %last] : !matrix
  vector.print %value : f32
  %seconds = arith.subf %end, %start : f64
  vector.print %seconds : f64
  return
}
