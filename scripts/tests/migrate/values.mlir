// LLVM 19. Each function returns the number that ends its name.

func.func @atomic_maximumf_5() -> f32 {
  %three = arith.constant 3.0 : f32
  %five = arith.constant 5.0 : f32
  %m = memref.alloca() {alignment = 0} : memref<f32>
  memref.assume_alignment %m, 4 : memref<f32>
  memref.store %five, %m[] : memref<f32>
  %old = memref.atomic_rmw maximumf %three, %m[] : (f32, memref<f32>) -> f32
  %r = memref.load %m[] : memref<f32>
  return %r : f32
}

func.func @parallel_mulf_81() -> f32 {
  %three = arith.constant 3.0 : f32
  %r = affine.parallel (%i) = (0) to (4) reduce ("mulf") -> f32 {
    affine.yield %three : f32
  }
  return %r : f32
}

// The digits of the result are an element of transpose(a) * b and of a * transpose(b).
func.func @transposed_matmuls_3023() -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %hundred = arith.constant 100.0 : f32
  %a = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %b = arith.constant dense<[[5.0, 6.0], [7.0, 8.0]]> : tensor<2x2xf32>
  %e = tensor.empty() : tensor<2x2xf32>
  %z = linalg.fill ins(%zero : i32) outs(%e : tensor<2x2xf32>) -> tensor<2x2xf32>
  %ta = linalg.matmul_transpose_a ins(%a, %b : tensor<2x2xf32>, tensor<2x2xf32>)
      outs(%z : tensor<2x2xf32>) -> tensor<2x2xf32>
  %tb = linalg.matmul_transpose_b ins(%a, %b : tensor<2x2xf32>, tensor<2x2xf32>)
      outs(%z : tensor<2x2xf32>) -> tensor<2x2xf32>
  %scaled = linalg.elemwise_binary {fun = #linalg.binary_fn<mul>}
      ins(%ta, %hundred : tensor<2x2xf32>, f32)
      outs(%e : tensor<2x2xf32>) -> tensor<2x2xf32>
  %sum = linalg.map { arith.addf } ins(%scaled, %tb : tensor<2x2xf32>, tensor<2x2xf32>)
      outs(%e : tensor<2x2xf32>)
  %m = bufferization.to_memref %sum : memref<2x2xf32>
  %r = memref.load %m[%c0, %c1] : memref<2x2xf32>
  return %r : f32
}

func.func @vectors_42() -> f32 {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %two = arith.constant 2.0 : f32
  %forty = arith.constant 40.0 : f32
  %at:2 = affine.delinearize_index %c5 into (%c2, %c3) : index, index
  %twos = vector.splat %two : vector<4xf32>
  %v = vector.insertelement %forty, %twos[%at#1 : index] : vector<4xf32>
  %s = vector.shuffle %v, %twos [5, 2] : vector<4xf32>, vector<4xf32>
  %x = vector.extractelement %s[%c1 : i32] : vector<2xf32>
  %scalar = vector.splat %two : vector<f32>
  %y = vector.extractelement %scalar[] : vector<f32>
  %r = arith.addf %x, %y : f32
  return %r : f32
}
