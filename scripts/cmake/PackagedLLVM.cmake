# Lets MLIR link against a libLLVM that is shared and has no assertions.

function(series_adapt_to_packaged_llvm)
  # The debug output in this file calls a function that libLLVM has only when it
  # is built with assertions.
  set_property(SOURCE "${MLIR_SOURCE_DIR}/lib/ExecutionEngine/JitRunner.cpp"
    TARGET_DIRECTORY MLIRJitRunner APPEND PROPERTY COMPILE_OPTIONS -DNDEBUG)

  # This test names static LLVM libraries beside libLLVM, so it would register
  # each command line option twice and abort.
  if(LLVM_LINK_LLVM_DYLIB AND TARGET MLIRTargetLLVMTests)
    get_target_property(libraries MLIRTargetLLVMTests LINK_LIBRARIES)
    list(FILTER libraries EXCLUDE REGEX "^LLVM.")
    set_property(TARGET MLIRTargetLLVMTests PROPERTY LINK_LIBRARIES ${libraries})
  endif()
endfunction()
