add_mlir_dialect_library(MLIRLLVMUtils
  NullPointers.cpp
  ShiftedViews.cpp
  SinglePointers.cpp

  ADDITIONAL_HEADER_DIRS
  ${MLIR_MAIN_INCLUDE_DIR}/mlir/Dialect/LLVMIR/Utils

  LINK_COMPONENTS
  TargetParser

  LINK_LIBS PUBLIC
  MLIRCallInterfaces
  MLIRControlFlowInterfaces
  MLIRFunctionInterfaces
  MLIRIR
  MLIRLLVMDialect
  MLIRSideEffectInterfaces
  MLIRViewEffectInterface
  )
