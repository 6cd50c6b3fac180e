add_mlir_dialect_library(MLIRMemRefForwarding
  BlockOrder.cpp
  DeadBuffers.cpp
  Rewrites.cpp
  StoreForwarding.cpp
  Trace.cpp

  ADDITIONAL_HEADER_DIRS
  ${MLIR_MAIN_INCLUDE_DIR}/mlir/Dialect/MemRef/Forwarding

  LINK_LIBS PUBLIC
  MLIRAffineDialect
  MLIRArithDialect
  MLIRIR
  MLIRMemRefAnalysis
  MLIRMemRefDialect
  MLIRSCFDialect
  )
