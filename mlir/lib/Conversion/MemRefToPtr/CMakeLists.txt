add_mlir_conversion_library(MLIRMemRefToPtr
  Accesses.cpp
  Buffers.cpp
  ControlFlow.cpp
  Driver.cpp
  MemRefToPtr.cpp
  Views.cpp

  ADDITIONAL_HEADER_DIRS
  ${MLIR_MAIN_INCLUDE_DIR}/mlir/Conversion/MemRefToPtr

  DEPENDS
  MLIRConversionPassIncGen

  LINK_LIBS PUBLIC
  MLIRAffineDialect
  MLIRAffineUtils
  MLIRAlignmentAttrInterface
  MLIRArithDialect
  MLIRArithUtils
  MLIRControlFlowInterfaces
  MLIRMemRefAnalysis
  MLIRMemRefDialect
  MLIRMemRefTransforms
  MLIRMemRefUtils
  MLIRPass
  MLIRPtrDialect
  MLIRPtrTransforms
  MLIRRewrite
  MLIRSCFDialect
  MLIRTransformUtils
  MLIRUBDialect
  MLIRVectorDialect
  MLIRViewEffectInterface
  )
