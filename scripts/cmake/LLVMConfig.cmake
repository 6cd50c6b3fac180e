# What MLIR's `find_package(LLVM)` finds in our standalone build: the real
# package in SERIES_LLVM_DIR, adjusted so that check-mlir tests the tools built
# here and no others.

add_subdirectory("${CMAKE_CURRENT_LIST_DIR}/import" llvm-import)
include("${SERIES_LLVM_DIR}/LLVMConfig.cmake")

# The package states how LLVM was built. MLIR's assertions are ours to choose.
set(SERIES_LLVM_HAS_ASSERTIONS ${LLVM_ENABLE_ASSERTIONS})
set(LLVM_ENABLE_ASSERTIONS ${SERIES_ASSERTIONS})

# check-mlir builds mlir-runner and the runtime libraries only if there is a
# target named after the native architecture, and lit looks for the libraries in
# LLVM_SHLIB_OUTPUT_INTDIR. Only LLVM's own build defines the two. Without them
# lit skips the executed tests, or runs a stock runner that it finds elsewhere.
add_custom_target(${LLVM_NATIVE_ARCH})
set(LLVM_SHLIB_OUTPUT_INTDIR "${CMAKE_BINARY_DIR}/lib${LLVM_LIBDIR_SUFFIX}")
if("NVPTX" IN_LIST LLVM_TARGETS_TO_BUILD)
  set(LLVM_HAS_NVPTX_TARGET 1)
endif()

# A stock MLIR may be installed beside LLVM. Its headers would come before ours,
# and its tools before ours on lit's PATH, so lit gets a folder without them.
include_directories(BEFORE
  "${CMAKE_SOURCE_DIR}/include" "${CMAKE_BINARY_DIR}/include")
# conda-forge keeps FileCheck and the other test utilities in libexec.
file(GLOB tools
  "${LLVM_TOOLS_BINARY_DIR}/*" "${LLVM_TOOLS_BINARY_DIR}/../libexec/llvm/*")
list(FILTER tools EXCLUDE REGEX "/(mlir-|tblgen-)[^/]*$")
file(REMOVE_RECURSE "${CMAKE_BINARY_DIR}/llvm-tools")
file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/llvm-tools")
foreach(tool IN LISTS tools)
  cmake_path(GET tool FILENAME name)
  file(CREATE_LINK "${tool}" "${CMAKE_BINARY_DIR}/llvm-tools/${name}" SYMBOLIC)
endforeach()
set(LLVM_TOOLS_BINARY_DIR "${CMAKE_BINARY_DIR}/llvm-tools")

# The tools link MLIR statically, whether or not LLVM is a shared library.
set(MLIR_LINK_MLIR_DYLIB OFF CACHE BOOL "Link tools against libMLIR.so")

if(MLIR_INCLUDE_TESTS AND NOT TARGET llvm_gtest)
  add_subdirectory("${CMAKE_CURRENT_LIST_DIR}/gtest" gtest)
endif()

# The rest edits MLIR's targets, so it runs once they all exist.
include("${CMAKE_CURRENT_LIST_DIR}/PackagedLLVM.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/CompileTime.cmake")
cmake_language(DEFER CALL series_adapt_to_packaged_llvm)
cmake_language(DEFER CALL series_shorten_compile_time)

# Only Clang lets targets with different macros share a precompiled header.
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()
