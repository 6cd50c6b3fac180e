set(LLVM_TARGET_DEFINITIONS Passes.td)
mlir_tablegen(Passes.h.inc -gen-pass-decls -name Ptr)
add_mlir_dialect_tablegen_target(MLIRPtrPassIncGen)

add_mlir_doc(Passes PtrPasses ./ -gen-pass-doc)
