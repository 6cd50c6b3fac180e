//===- MemRefToCPipeline.h - From memrefs to C ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_CONVERSION_MEMREFTOC_MEMREFTOCPIPELINE_H
#define MLIR_CONVERSION_MEMREFTOC_MEMREFTOCPIPELINE_H

#include "mlir/Conversion/PtrToEmitC/PtrToEmitC.h"
#include "mlir/Pass/PassOptions.h"

namespace mlir {

/// Where the buffers of the C code are. All but `None` plan them in an arena.
enum class MemRefToCStorage { None, Heap, Global, Argument };

/// The options of `-memref-to-c-pipeline`.
struct MemRefToCPipelineOptions
    : public PassPipelineOptions<MemRefToCPipelineOptions> {
  PassOptions::Option<PtrToEmitCLanguage> language{
      *this, "language", llvm::cl::desc("The language of the output"),
      llvm::cl::init(PtrToEmitCLanguage::C),
      llvm::cl::values(clEnumValN(PtrToEmitCLanguage::C, "c", "C11"),
                       clEnumValN(PtrToEmitCLanguage::Cpp, "cpp", "C++17"))};
  PassOptions::Option<bool> header{
      *this, "header",
      llvm::cl::desc("Give the header with the prototypes instead of the "
                     "source"),
      llvm::cl::init(false)};
  PassOptions::Option<bool> specializeArguments{
      *this, "specialize-arguments",
      llvm::cl::desc("Run -specialize-memref-arguments, which makes the code "
                     "faster and larger"),
      llvm::cl::init(false)};
  PassOptions::Option<MemRefToCStorage> storage{
      *this, "storage", llvm::cl::desc("Where the buffers are"),
      llvm::cl::init(MemRefToCStorage::Heap),
      llvm::cl::values(
          clEnumValN(MemRefToCStorage::None, "none", "In separate allocations"),
          clEnumValN(MemRefToCStorage::Heap, "heap",
                     "In one allocation for each call"),
          clEnumValN(MemRefToCStorage::Global, "global", "In a static array"),
          clEnumValN(MemRefToCStorage::Argument, "argument",
                     "In an arena that the caller passes"))};
};

/// Adds the passes that take a module of bufferized Linalg, affine, SCF and
/// vector ops to EmitC.
void buildMemRefToCPipeline(OpPassManager &pm,
                            const MemRefToCPipelineOptions &options);

/// Registers `-memref-to-c-pipeline`, and the passes that only it uses.
void registerMemRefToCPipeline();

} // namespace mlir

#endif // MLIR_CONVERSION_MEMREFTOC_MEMREFTOCPIPELINE_H
