// RUN: cat %S/Inputs/counting-allocator.mlir %s \
// RUN: | mlir-opt -bufferization-lower-deallocations \
// RUN:     -convert-scf-to-cf -finalize-memref-to-llvm=use-generic-functions \
// RUN:     -test-lower-to-llvm \
// RUN: | mlir-runner -entry-point-result=void \
// RUN:     -shared-libs=%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines

// A buffer that is listed twice is freed once if either condition holds.
func.func @dealloc_twice(%first: i1, %second: i1) {
  %buffer = memref.alloc() : memref<4xf32>
  bufferization.dealloc (%buffer, %buffer : memref<4xf32>, memref<4xf32>)
      if (%first, %second)
  call @print_live() : () -> ()
  return
}

func.func @main() {
  %true = arith.constant true
  %false = arith.constant false
  // CHECK: 0
  call @dealloc_twice(%true, %true) : (i1, i1) -> ()
  // CHECK-NEXT: 0
  call @dealloc_twice(%true, %false) : (i1, i1) -> ()
  // CHECK-NEXT: 0
  call @dealloc_twice(%false, %true) : (i1, i1) -> ()
  // CHECK-NEXT: 1
  call @dealloc_twice(%false, %false) : (i1, i1) -> ()
  return
}
