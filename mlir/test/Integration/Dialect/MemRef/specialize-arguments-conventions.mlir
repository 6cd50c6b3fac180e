// DEFINE: %{index} = index-bitwidth=32
// DEFINE: %{bare} = false
// DEFINE: %{check} = mlir-opt %s -specialize-memref-arguments -convert-linalg-to-loops \
// DEFINE:     -lower-affine -convert-scf-to-cf -convert-vector-to-llvm \
// DEFINE:     -finalize-memref-to-llvm=%{index} -convert-arith-to-llvm=%{index} \
// DEFINE:     -convert-func-to-llvm="%{index} use-bare-ptr-memref-call-conv=%{bare}" \
// DEFINE:     -convert-cf-to-llvm=%{index} -reconcile-unrealized-casts \
// DEFINE:   | mlir-runner -O2 -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE:   | FileCheck %s --match-full-lines

// RUN: %{check}
// REDEFINE: %{bare} = true
// RUN: %{check}
// REDEFINE: %{index} = index-bitwidth=64
// RUN: %{check}

!row = memref<8xi32>

func.func @twice(%in: !row, %out: !row) {
  linalg.add ins(%in, %in : !row, !row) outs(%out : !row)
  return
}

// The output starts 6, 7, 8 and 9 elements after the input.
//      CHECK: 4
// CHECK-NEXT: 4
// CHECK-NEXT: 2
// CHECK-NEXT: 2
func.func @main() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %bytes = memref.alloca() {alignment = 4} : memref<128xi8>
  %all = memref.view %bytes[%c0][] : memref<128xi8> to memref<32xi32>
  affine.for %shift = 24 to 40 step 4 {
    linalg.fill ins(%one : i32) outs(%all : memref<32xi32>)
    %in = memref.view %bytes[%c0][] : memref<128xi8> to !row
    %out = memref.view %bytes[%shift][] : memref<128xi8> to !row
    func.call @twice(%in, %out) : (!row, !row) -> ()
    %last = affine.load %out[7] : !row
    vector.print %last : i32
  }
  return
}
