// RUN: mlir-opt %s -split-input-file -verify-diagnostics

// expected-error @below {{a tied layout needs a symbol for the size of each of its 2 dimensions, but has 1}}
func.func private @too_few(memref<?x?xf32, tied<(i, j)[m] -> (i * m + j)>>)

// -----

// expected-error @below {{a tied layout needs a result}}
func.func private @no_result(memref<?xf32, tied<(i)[n] -> ()>>)

// -----

// expected-error @below {{memref layout mismatch between rank and affine map: 1 != 2}}
func.func private @rank(memref<?xf32, tied<(i, j)[n, m] -> (i * m + j)>>)

// -----

// expected-error @below {{must multiply out to at most 64 terms with 64-bit coefficients}}
#large = tied<(i)[n, a, b, c, d, e, f] -> (i * (n + 1) * (a + 1) * (b + 1) * (c + 1) * (d + 1) * (e + 1) * (f + 1))>

// -----

// expected-error @below {{expected '<' after 'tied'}}
#bare = tied(i)

// -----

func.func @size_is_no_operand(%n: index) {
  // expected-error @below {{symbol operand count does not equal memref symbol count: expected 0, got 1}}
  %m = memref.alloc(%n)[%n] : memref<?xf32, tied<(i)[n] -> (i + n)>>
  return
}
