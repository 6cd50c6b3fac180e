set(LLVM_TARGET_DEFINITIONS Passes.td)
mlir_tablegen(Passes.h.inc -gen-pass-decls -name MemRefArena)
add_mlir_dialect_tablegen_target(MLIRMemRefArenaPassIncGen)

add_mlir_doc(Passes MemRefArenaPasses ./ -gen-pass-doc)
