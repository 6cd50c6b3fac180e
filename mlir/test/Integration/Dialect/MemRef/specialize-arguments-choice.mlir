// The copy is changed to print "copy", and the general body to print "general".
// Neither touches memory then.

// DEFINE: %{index} = 32
// DEFINE: %{check} = mlir-opt %s -specialize-memref-arguments \
// DEFINE:   | sed -e 's/call @[a-z]*_specialized(.*/call @copy() : () -> ()/' \
// DEFINE:         -e 's/call @[a-z]*_general(.*/call @general() : () -> ()/' \
// DEFINE:   | mlir-opt -symbol-dce -canonicalize -convert-scf-to-cf -convert-vector-to-llvm \
// DEFINE:     -finalize-memref-to-llvm=index-bitwidth=%{index} \
// DEFINE:     -convert-arith-to-llvm=index-bitwidth=%{index} \
// DEFINE:     -convert-func-to-llvm=index-bitwidth=%{index} \
// DEFINE:     -convert-cf-to-llvm=index-bitwidth=%{index} -reconcile-unrealized-casts \
// DEFINE:   | mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils \
// DEFINE:   | FileCheck %s --check-prefixes=CHECK,BITS%{index}

// RUN: %{check}
// REDEFINE: %{index} = 64
// RUN: %{check}

!rows = memref<?x8xi32, strided<[?, 1], offset: ?>>
!columns = memref<8x2xi32, strided<[1, ?], offset: ?>>

func.func @copy() {
  vector.print str "copy\n"
  return
}

func.func @general() {
  vector.print str "general\n"
  return
}

func.func @rows(%in: !rows, %out: !rows) {
  linalg.copy ins(%in : !rows) outs(%out : !rows)
  return
}

func.func @columns(%in: !columns, %out: !columns) {
  linalg.copy ins(%in : !columns) outs(%out : !columns)
  return
}

func.func @try_rows(%all: memref<64xi32>, %start: index, %stride: index) {
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %in = memref.reinterpret_cast %all to offset: [%c0], sizes: [%c2, 8], strides: [%stride, 1]
      : memref<64xi32> to !rows
  %out = memref.reinterpret_cast %all to offset: [%start], sizes: [%c2, 8], strides: [%stride, 1]
      : memref<64xi32> to !rows
  call @rows(%in, %out) : (!rows, !rows) -> ()
  return
}

func.func @try_columns(%all: memref<64xi32>, %start: index, %stride: index) {
  %c0 = arith.constant 0 : index
  %in = memref.reinterpret_cast %all to offset: [%c0], sizes: [8, 2], strides: [1, %stride]
      : memref<64xi32> to !columns
  %out = memref.reinterpret_cast %all to offset: [%start], sizes: [8, 2], strides: [1, %stride]
      : memref<64xi32> to !columns
  call @columns(%in, %out) : (!columns, !columns) -> ()
  return
}

func.func @main() {
  %all = memref.alloca() : memref<64xi32>
  %c4 = arith.constant 4 : index
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  %c32 = arith.constant 32 : index
  %large = arith.constant 0x20000000 : index
  %huge = arith.constant 0x40000000 : index
  %beyond = arith.constant 0x20000008 : index
  // CHECK: copy
  call @try_rows(%all, %c32, %c8) : (memref<64xi32>, index, index) -> ()
  // The sum of the two numbers of bytes wraps in 32 bits, and then each does.
  // CHECK-NEXT: general
  call @try_rows(%all, %c4, %large) : (memref<64xi32>, index, index) -> ()
  // CHECK-NEXT: general
  call @try_rows(%all, %huge, %huge) : (memref<64xi32>, index, index) -> ()
  // CHECK-NEXT: general
  call @try_rows(%all, %c32, %huge) : (memref<64xi32>, index, index) -> ()
  // BITS32-NEXT: general
  // BITS64-NEXT: copy
  call @try_rows(%all, %beyond, %large) : (memref<64xi32>, index, index) -> ()
  // CHECK-NEXT: copy
  call @try_columns(%all, %c32, %c8) : (memref<64xi32>, index, index) -> ()
  // CHECK-NEXT: general
  call @try_columns(%all, %c32, %c7) : (memref<64xi32>, index, index) -> ()
  return
}
