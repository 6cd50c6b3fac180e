add_mlir_dialect_library(MLIRMemRefSpecialization
  CallFacts.cpp
  CallTypes.cpp
  EntryTest.cpp
  FunctionEffects.cpp
  FunctionGraph.cpp
  LoopHints.cpp
  LoopOrder.cpp
  RefineArguments.cpp
  SpecializeArguments.cpp

  ADDITIONAL_HEADER_DIRS
  ${MLIR_MAIN_INCLUDE_DIR}/mlir/Dialect/MemRef/Specialization

  DEPENDS
  MLIRMemRefSpecializationPassIncGen

  LINK_LIBS PUBLIC
  MLIRAffineDialect
  MLIRArithDialect
  MLIRArithUtils
  MLIRControlFlowDialect
  MLIRDataLayoutInterfaces
  MLIRDialectUtils
  MLIRFuncDialect
  MLIRGPUDialect
  MLIRIR
  MLIRLinalgDialect
  MLIRLinalgTransforms
  MLIRLLVMDialect
  MLIRLoopLikeInterface
  MLIRMemRefAnalysis
  MLIRMemRefDialect
  MLIRPass
  MLIRPtrDialect
  MLIRSCFDialect
  MLIRSideEffectInterfaces
  MLIRTransformUtils
  MLIRVectorDialect
  MLIRViewEffectInterface
  )
