add_mlir_dialect_library(MLIRMemRefArena
  BufferSizes.cpp
  Deallocations.cpp
  Functions.cpp
  Layout.cpp
  Lifetimes.cpp
  Outlining.cpp
  PlanBufferArena.cpp
  ReturnedBuffers.cpp
  Rewrite.cpp
  Timeline.cpp

  ADDITIONAL_HEADER_DIRS
  ${MLIR_MAIN_INCLUDE_DIR}/mlir/Dialect/MemRef/Arena

  DEPENDS
  MLIRMemRefArenaPassIncGen

  LINK_LIBS PUBLIC
  MLIRAffineDialect
  MLIRAffineUtils
  MLIRArenaPlanner
  MLIRArithDialect
  MLIRBufferizationDialect
  MLIRCallInterfaces
  MLIRControlFlowDialect
  MLIRControlFlowInterfaces
  MLIRDataLayoutInterfaces
  MLIRFuncDialect
  MLIRFunctionInterfaces
  MLIRIR
  MLIRLLVMDialect
  MLIRLoopLikeInterface
  MLIRMemRefAnalysis
  MLIRMemRefDialect
  MLIRMemRefUtils
  MLIRPass
  MLIRPtrDialect
  MLIRPtrTransforms
  MLIRSCFDialect
  MLIRSideEffectInterfaces
  MLIRTransformUtils
  MLIRViewEffectInterface
  )
