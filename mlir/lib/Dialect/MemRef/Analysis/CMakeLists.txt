add_mlir_dialect_library(MLIRMemRefAnalysis
  Accesses.cpp
  AccessIndex.cpp
  AddressFlow.cpp
  AddressFlowGraph.cpp
  AddressResolver.cpp
  ArgumentFacts.cpp
  BufferAliasAnalysis.cpp
  BufferUses.cpp
  ConstantBytes.cpp
  Polynomial.cpp
  RangeAliasAnalysis.cpp
  Roots.cpp
  TableSlots.cpp

  ADDITIONAL_HEADER_DIRS
  ${MLIR_MAIN_INCLUDE_DIR}/mlir/Dialect/MemRef/Analysis

  LINK_COMPONENTS
  TargetParser

  LINK_LIBS PUBLIC
  MLIRAffineDialect
  MLIRAnalysis
  MLIRArithDialect
  MLIRCallInterfaces
  MLIRControlFlowInterfaces
  MLIRDataLayoutInterfaces
  MLIRDestinationStyleOpInterface
  MLIRDialectUtils
  MLIRFunctionInterfaces
  MLIRIndexedAccessInterface
  MLIRIR
  MLIRLoopLikeInterface
  MLIRMemRefDialect
  MLIRSideEffectInterfaces
  MLIRViewEffectInterface
  )
