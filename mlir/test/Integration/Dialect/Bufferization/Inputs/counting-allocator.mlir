// The allocator behind `-finalize-memref-to-llvm=use-generic-functions`. It
// counts the live buffers and gives no memory back, so that a leak, an early
// free and a double free each show as a wrong count.

llvm.mlir.global private @live(0 : i64) : i64
llvm.func @malloc(i64) -> !llvm.ptr

llvm.func @add_to_live(%delta: i64) -> i64 {
  %address = llvm.mlir.addressof @live : !llvm.ptr
  %old = llvm.load %address : !llvm.ptr -> i64
  %new = llvm.add %old, %delta : i64
  llvm.store %new, %address : i64, !llvm.ptr
  llvm.return %new : i64
}

llvm.func @_mlir_memref_to_llvm_alloc(%size: i64) -> !llvm.ptr {
  %one = llvm.mlir.constant(1 : i64) : i64
  %live = llvm.call @add_to_live(%one) : (i64) -> i64
  %pointer = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.return %pointer : !llvm.ptr
}

llvm.func @_mlir_memref_to_llvm_free(%pointer: !llvm.ptr) {
  %minus_one = llvm.mlir.constant(-1 : i64) : i64
  %zero = llvm.mlir.constant(0 : i64) : i64
  %null = llvm.mlir.zero : !llvm.ptr
  %is_null = llvm.icmp "eq" %pointer, %null : !llvm.ptr
  %delta = llvm.select %is_null, %zero, %minus_one : i1, i64
  %live = llvm.call @add_to_live(%delta) : (i64) -> i64
  llvm.return
}

func.func @print_live() {
  %zero = arith.constant 0 : i64
  %live = llvm.call @add_to_live(%zero) : (i64) -> i64
  vector.print %live : i64
  return
}
