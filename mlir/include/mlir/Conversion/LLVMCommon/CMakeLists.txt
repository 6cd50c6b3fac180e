set(LLVM_TARGET_DEFINITIONS FatPointerInterface.td)
mlir_tablegen(FatPointerInterface.h.inc -gen-attr-interface-decls)
mlir_tablegen(FatPointerInterface.cpp.inc -gen-attr-interface-defs)
add_mlir_generic_tablegen_target(MLIRFatPointerInterfaceIncGen)
