set(LLVM_TARGET_DEFINITIONS Passes.td)
mlir_tablegen(Passes.h.inc -gen-pass-decls -name MemRefSpecialization)
add_mlir_dialect_tablegen_target(MLIRMemRefSpecializationPassIncGen)

add_mlir_doc(Passes MemRefSpecializationPasses ./ -gen-pass-doc)
