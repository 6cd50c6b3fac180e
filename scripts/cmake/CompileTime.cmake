# Shortens the way to a test result. Most of MLIR's compile time goes into the
# same few headers, so they are precompiled; most of its test time goes into the
# same few libraries, so those are optimized in every profile.

# Sets `out` to the targets that compile code in or below `directory`.
function(series_compiled_targets out directory)
  set(found)
  get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    get_target_property(sources ${target} SOURCES)
    if(type MATCHES "^(OBJECT_LIBRARY|STATIC_LIBRARY|EXECUTABLE)$"
        AND sources MATCHES "\\.cpp" AND NOT TARGET obj.${target})
      list(APPEND found ${target})
    endif()
  endforeach()
  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    series_compiled_targets(below "${child}")
    list(APPEND found ${below})
  endforeach()
  set(${out} ${found} PARENT_SCOPE)
endfunction()

# Adds the target `name`, which precompiles HEADERS with MLIR's own flags.
function(series_add_precompiled_header name)
  cmake_parse_arguments(ARG "" "" "HEADERS;DEPENDS;OPTIONS" ${ARGN})
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL "${CMAKE_BINARY_DIR}/${name}.cpp")
  llvm_update_compile_flags(${name})
  list(TRANSFORM ARG_HEADERS REPLACE "(.+)" "<mlir/\\1.h>")
  target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
  target_compile_options(${name} PRIVATE ${ARG_OPTIONS})
  add_dependencies(${name} mlir-generic-headers ${ARG_DEPENDS})
endfunction()

function(series_shorten_compile_time)
  set(core_headers
    IR/Builders IR/BuiltinOps IR/BuiltinTypes IR/Dialect IR/DialectImplementation
    IR/IRMapping IR/Matchers IR/OpDefinition IR/OpImplementation IR/PatternMatch
    IR/TypeUtilities Pass/Pass Pass/PassManager Transforms/DialectConversion
    Transforms/GreedyPatternRewriteDriver)
  series_add_precompiled_header(series-pch-core HEADERS ${core_headers})
  series_add_precompiled_header(series-pch-hot HEADERS ${core_headers} OPTIONS -O2)

  # The headers that cost most, by their size and the number of their users. What
  # includes MemRef or Bufferization is left out: the series edits those, and each
  # edit would rebuild everything. NVVM and Transform clash with other names.
  set(dialect_headers
    Affine/IR/AffineOps Arith/IR/Arith Complex/IR/Complex
    ControlFlow/IR/ControlFlowOps Func/IR/FuncOps GPU/IR/GPUDialect
    LLVMIR/LLVMDialect Linalg/IR/Linalg Math/IR/Math SCF/IR/SCF
    SPIRV/IR/SPIRVDialect SPIRV/IR/SPIRVOps SparseTensor/IR/SparseTensor
    Tensor/IR/Tensor Tosa/IR/TosaOps Vector/IR/VectorOps)
  list(TRANSFORM dialect_headers PREPEND Dialect/)
  series_add_precompiled_header(series-pch-dialects
    HEADERS ${core_headers} ${dialect_headers}
      Conversion/LLVMCommon/Pattern IR/Dominance IR/ImplicitLocOpBuilder
      Interfaces/MemorySlotInterfaces Interfaces/ValueBoundsOpInterface
    DEPENDS mlir-headers)
  set(dialect_users
    "lib/(CAPI/(Conversion|Dialect|RegisterEverything)|Conversion|Dialect|Target)"
    "test/lib" "tools/mlir-(lsp-server|opt|query|reduce|translate)"
    "unittests/(Conversion|Dialect|Target)")
  list(JOIN dialect_users "|" dialect_users)

  series_compiled_targets(targets "${MLIR_SOURCE_DIR}")
  foreach(target IN LISTS targets)
    get_target_property(directory ${target} SOURCE_DIR)
    file(RELATIVE_PATH directory "${MLIR_SOURCE_DIR}" "${directory}")
    if(directory STREQUAL "lib/Support")
      # mlir-tblgen needs it, so it comes before any generated header.
      target_compile_options(${target} PRIVATE -O2)
    elseif(directory MATCHES "TableGen|tblgen|PDLL|pdll|ExecutionEngine|Bindings"
        OR directory MATCHES "^(lib|unittests)/.*(lsp|Planning)|^unittests/Support")
      # These come before the generated headers, clash with the names in them,
      # have flags of their own, or do not link the IR.
    elseif(directory MATCHES "^lib/(IR|Pass|Rewrite|Transforms/Utils)$")
      target_compile_options(${target} PRIVATE -O2)
      target_precompile_headers(${target} REUSE_FROM series-pch-hot)
    elseif(directory MATCHES "^(${dialect_users})(/|$)"
        AND NOT directory MATCHES "^lib/Dialect/(IRDL|PDL|PDLInterp)(/|$)|IRDLToCpp")
      target_precompile_headers(${target} REUSE_FROM series-pch-dialects)
    elseif(directory MATCHES "^(lib|unittests)/")
      target_precompile_headers(${target} REUSE_FROM series-pch-core)
    endif()
  endforeach()

  # The first defines an interface that Linalg's header declares. The others use
  # the namespace llvm, where the LLVM dialect brings in another `Type`.
  set_source_files_properties(
    "${MLIR_SOURCE_DIR}/lib/Dialect/Tensor/IR/TensorOps.cpp"
    "${MLIR_SOURCE_DIR}/lib/Dialect/SCF/Transforms/ForToWhile.cpp"
    "${MLIR_SOURCE_DIR}/test/lib/IR/TestBytecodeRoundtrip.cpp"
    TARGET_DIRECTORY ${targets} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endfunction()
