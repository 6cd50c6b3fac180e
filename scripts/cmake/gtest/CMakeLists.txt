# Builds GoogleTest from the source tree, as LLVM's own build does. A standalone
# build that finds none only warns, and leaves the unit tests out of check-mlir.

list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}")
include(HandleLLVMOptions)
include(AddLLVM)
include_directories(${LLVM_INCLUDE_DIRS})
add_subdirectory("${LLVM_THIRD_PARTY_DIR}/unittest" unittest)
