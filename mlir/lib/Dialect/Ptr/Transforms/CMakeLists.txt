add_mlir_dialect_library(MLIRPtrTransforms
  AllocatedPointers.cpp
  CallingConvention.cpp
  MemRefPassing.cpp
  NamedSizes.cpp

  ADDITIONAL_HEADER_DIRS
  ${MLIR_MAIN_INCLUDE_DIR}/mlir/Dialect/Ptr/Transforms

  DEPENDS
  MLIRPtrPassIncGen

  LINK_LIBS PUBLIC
  MLIRAffineUtils
  MLIRArithDialect
  MLIRArithUtils
  MLIRControlFlowDialect
  MLIRFuncDialect
  MLIRGPUDialect
  MLIRLLVMDialect
  MLIRLLVMUtils
  MLIRMemRefDialect
  MLIRMemRefTransforms
  MLIRPass
  MLIRMemRefAnalysis
  MLIRPtrDialect
  MLIRRuntimeVerifiableOpInterface
  )
