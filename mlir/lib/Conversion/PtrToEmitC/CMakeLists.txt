add_mlir_conversion_library(MLIRPtrToEmitC
  PtrOps.cpp
  PtrToEmitC.cpp

  ADDITIONAL_HEADER_DIRS
  ${MLIR_MAIN_INCLUDE_DIR}/mlir/Conversion/PtrToEmitC

  DEPENDS
  MLIRConversionPassIncGen

  LINK_LIBS PUBLIC
  MLIRArithToEmitC
  MLIRArithTransforms
  MLIRControlFlowDialect
  MLIREmitCDialect
  MLIREmitCTransforms
  MLIRFuncToEmitC
  MLIRMemRefDialect
  MLIRPass
  MLIRPtrDialect
  MLIRSCFToEmitC
  MLIRTransformUtils
  MLIRUBDialect
  )
