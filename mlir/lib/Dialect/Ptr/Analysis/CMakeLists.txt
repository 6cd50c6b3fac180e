add_mlir_dialect_library(MLIRPtrAnalysis
  AddressResolver.cpp
  Polynomial.cpp
  RangeAliasAnalysis.cpp

  ADDITIONAL_HEADER_DIRS
  ${MLIR_MAIN_INCLUDE_DIR}/mlir/Dialect/Ptr/Analysis

  LINK_LIBS PUBLIC
  MLIRAffineDialect
  MLIRAnalysis
  MLIRArithDialect
  MLIRIR
  MLIRMemRefDialect
  MLIRPtrDialect
  MLIRSCFDialect
  )
