// One link in a chain of calls that passes a tiled memref.
func.func @f$this(%m: memref<64xf32, affine_map<(i) -> (i floordiv 8, i mod 8)>>) {
  affine.for %i = 0 to 63 {
    %0 = affine.load %m[%i + 1] : memref<64xf32, affine_map<(i) -> (i floordiv 8, i mod 8)>>
    affine.store %0, %m[%i] : memref<64xf32, affine_map<(i) -> (i floordiv 8, i mod 8)>>
  }
  call @f$previous(%m) : (memref<64xf32, affine_map<(i) -> (i floordiv 8, i mod 8)>>) -> ()
  return
}
