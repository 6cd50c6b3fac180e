add_mlir_library(MLIRArenaPlanner
  ArenaPlanner.cpp

  ADDITIONAL_HEADER_DIRS
  ${MLIR_MAIN_INCLUDE_DIR}/mlir/Dialect/MemRef/Planning

  LINK_LIBS PUBLIC
  MLIRSupport
  )
