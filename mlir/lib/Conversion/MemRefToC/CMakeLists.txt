add_mlir_conversion_library(MLIRMemRefToCPipeline
  CInterfaces.cpp
  Decompose.cpp
  MemRefToCPipeline.cpp
  Softmax.cpp

  ADDITIONAL_HEADER_DIRS
  ${MLIR_MAIN_INCLUDE_DIR}/mlir/Conversion/MemRefToC

  DEPENDS
  MLIRConversionPassIncGen

  LINK_LIBS PUBLIC
  MLIRAffineToStandard
  MLIRArithDialect
  MLIRBufferizationToMemRef
  MLIRComplexToStandard
  MLIRFuncDialect
  MLIRFunctionInterfaces
  MLIRIR
  MLIRLinalgDialect
  MLIRLinalgTransforms
  MLIRLLVMDialect
  MLIRMathDialect
  MLIRMemRefArena
  MLIRMemRefDialect
  MLIRMemRefSpecialization
  MLIRMemRefToPtr
  MLIRMemRefTransforms
  MLIRPass
  MLIRPtrDialect
  MLIRPtrToEmitC
  MLIRPtrTransforms
  MLIRSCFDialect
  MLIRSCFTransforms
  MLIRSideEffectInterfaces
  MLIRTosaToArith
  MLIRTransforms
  MLIRTransformUtils
  MLIRUBDialect
  MLIRVectorDialect
  MLIRVectorTransforms
  )
