# Imports LLVM's targets, less the MLIR tools that a package may list among
# them: their names clash with the tools that we build. An imported target is
# visible only in the directory that imports it, unless it is promoted.

include("${SERIES_LLVM_DIR}/LLVMConfig.cmake")
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR
    "${SERIES_LLVM_DIR} is LLVM ${LLVM_PACKAGE_VERSION}; MLIR 22 needs LLVM 22.")
endif()

get_directory_property(imported IMPORTED_TARGETS)
list(FILTER imported EXCLUDE REGEX "^(mlir-|tblgen-)")
set_property(TARGET ${imported} PROPERTY IMPORTED_GLOBAL TRUE)
