# Lets MLIR link against a libLLVM that is shared and has no assertions.

function(series_adapt_to_packaged_llvm)
  if(SERIES_ASSERTIONS AND NOT SERIES_LLVM_HAS_ASSERTIONS)
    foreach(tool mlir-runner mlir-opt)
      target_sources(${tool} PRIVATE
        "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/DebugOptions.cpp")
    endforeach()
    target_sources(MLIRJitRunner PRIVATE
      "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/JITTargetPrinter.cpp")
  endif()

  # Nothing else orders this tool after the generated headers that it includes.
  add_dependencies(mlir-irdl-to-cpp MLIRIRDL)

  # This test names static LLVM libraries beside libLLVM, so it would register
  # each command line option twice and abort.
  if(LLVM_LINK_LLVM_DYLIB AND TARGET MLIRTargetLLVMTests)
    get_target_property(libraries MLIRTargetLLVMTests LINK_LIBRARIES)
    list(FILTER libraries EXCLUDE REGEX "^LLVM.")
    set_property(TARGET MLIRTargetLLVMTests PROPERTY LINK_LIBRARIES ${libraries})
  endif()
endfunction()
