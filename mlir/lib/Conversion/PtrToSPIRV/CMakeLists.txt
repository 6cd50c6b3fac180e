add_mlir_conversion_library(MLIRPtrToSPIRV
  Atomics.cpp
  Initializers.cpp
  Lanes.cpp
  Lowering.cpp
  Placement.cpp
  PtrToSPIRV.cpp

  ADDITIONAL_HEADER_DIRS
  ${MLIR_MAIN_INCLUDE_DIR}/mlir/Conversion/PtrToSPIRV

  DEPENDS
  MLIRConversionPassIncGen

  LINK_LIBS PUBLIC
  MLIRDialectUtils
  MLIRFunctionInterfaces
  MLIRGPUDialect
  MLIRMemRefDialect
  MLIRMemRefToSPIRV
  MLIRPass
  MLIRPtrDialect
  MLIRSPIRVConversion
  MLIRSPIRVDialect
  MLIRTransformUtils
  )
