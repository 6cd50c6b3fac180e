set(LLVM_LINK_COMPONENTS
  Support
  )

add_mlir_tool(mlir-memref-stress
  Accesses.cpp
  Buffers.cpp
  Driver.cpp
  Generator.cpp
  Model.cpp
  Views.cpp
  mlir-memref-stress.cpp
  )
llvm_update_compile_flags(mlir-memref-stress)
