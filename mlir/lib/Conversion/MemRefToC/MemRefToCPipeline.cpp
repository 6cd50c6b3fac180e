//===- MemRefToCPipeline.cpp - From memrefs to C --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Conversion/MemRefToC/MemRefToCPipeline.h"

#include "Steps.h"
#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Conversion/BufferizationToMemRef/BufferizationToMemRef.h"
#include "mlir/Conversion/ComplexToStandard/ComplexToStandard.h"
#include "mlir/Conversion/MemRefToPtr/MemRefToPtr.h"
#include "mlir/Conversion/TosaToArith/TosaToArith.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/Passes.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/Arena/Passes.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Specialization/Passes.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/Dialect/Ptr/IR/PtrDialect.h"
#include "mlir/Dialect/Ptr/Transforms/Passes.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Iterators.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Transforms/Passes.h"

using namespace mlir;

/// Erases the scripts of the transform dialect, which stay in a module after
/// they have been applied to it.
static void eraseTransformScripts(ModuleOp module) {
  module.walk([&](ModuleOp owner) {
    if (!owner->removeDiscardableAttr("transform.with_named_sequence") &&
        owner != module)
      return;
    for (Operation &op : llvm::make_early_inc_range(*owner.getBody()))
      if (op.getName().getDialectNamespace() == "transform" && op.use_empty())
        op.erase();
    if (owner != module && owner.getBody()->empty())
      owner.erase();
  });
}

static bool hasTensors(Operation *op) {
  auto anyTensor = [](TypeRange types) {
    return llvm::any_of(types, llvm::IsaPred<TensorType>);
  };
  if (auto function = dyn_cast<FunctionOpInterface>(op))
    return anyTensor(function.getArgumentTypes()) ||
           anyTensor(function.getResultTypes());
  return anyTensor(op->getOperandTypes()) || anyTensor(op->getResultTypes());
}

/// Erases the unused ops on tensors, and reports the first other one.
static LogicalResult verifyBufferized(ModuleOp module) {
  Operation *first = nullptr;
  module.walk<WalkOrder::PostOrder, ReverseIterator>([](Operation *op) {
    if (hasTensors(op) && isOpTriviallyDead(op))
      op->erase();
  });
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (!hasTensors(op))
      return WalkResult::advance();
    first = op;
    return WalkResult::interrupt();
  });
  if (!first)
    return success();
  InFlightDiagnostic error = emitError(first->getLoc())
                             << "'" << first->getName()
                             << "' op uses a tensor, which C does not have";
  error.attachNote()
      << "run -one-shot-bufferize=bufferize-function-boundaries first";
  return error;
}

/// Returns true if a value in `module` is a memref that is not strided.
static bool needsNormalization(ModuleOp module) {
  auto isNotStrided = [](Type type) {
    auto memref = dyn_cast<MemRefType>(type);
    return memref && !memref.isStrided();
  };
  WalkResult result = module.walk([&](Block *block) {
    bool found = llvm::any_of(block->getArgumentTypes(), isNotStrided) ||
                 llvm::any_of(*block, [&](Operation &op) {
                   return llvm::any_of(op.getResultTypes(), isNotStrided);
                 });
    return found ? WalkResult::interrupt() : WalkResult::advance();
  });
  return result.wasInterrupted();
}

namespace {
struct PreparePass : PassWrapper<PreparePass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PreparePass)

  StringRef getArgument() const override { return "memref-to-c-prepare"; }
  StringRef getDescription() const override {
    return "Check the input of -memref-to-c-pipeline, and expand its C "
           "interfaces";
  }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry
        .insert<arith::ArithDialect, memref::MemRefDialect, ptr::PtrDialect>();
  }
  void runOnOperation() override {
    eraseTransformScripts(getOperation());
    if (failed(verifyBufferized(getOperation())) ||
        failed(memref_to_c::expandCInterfaces(getOperation())))
      signalPassFailure();
  }
};

struct DecomposePass : PassWrapper<DecomposePass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(DecomposePass)

  StringRef getArgument() const override { return "memref-to-c-decompose"; }
  StringRef getDescription() const override {
    return "Rewrite parallel loops and high-level vector ops for "
           "-memref-to-c-pipeline";
  }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<math::MathDialect, memref::MemRefDialect>();
    registry.insert<arith::ArithDialect, scf::SCFDialect, ub::UBDialect,
                    vector::VectorDialect>();
  }
  void runOnOperation() override {
    memref_to_c::expandSoftmax(getOperation());
    if (failed(memref_to_c::serializeLoops(getOperation())))
      return signalPassFailure();
    memref_to_c::decomposeVectorOps(getOperation());
  }
};

/// -normalize-memrefs also flattens strided layouts, which other passes read.
/// So it only runs on a module that cannot do without it.
struct NormalizePass : PassWrapper<NormalizePass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(NormalizePass)

  StringRef getArgument() const override { return "memref-to-c-normalize"; }
  StringRef getDescription() const override {
    return "Run -normalize-memrefs if a layout is not strided";
  }
  void getDependentDialects(DialectRegistry &registry) const override {
    memref::createNormalizeMemRefsPass()->getDependentDialects(registry);
  }
  void runOnOperation() override {
    if (!needsNormalization(getOperation()))
      return markAllAnalysesPreserved();
    OpPassManager pm(ModuleOp::getOperationName());
    pm.addPass(memref::createNormalizeMemRefsPass());
    if (failed(runPipeline(pm, getOperation())))
      signalPassFailure();
  }
};
} // namespace

void mlir::buildMemRefToCPipeline(OpPassManager &pm,
                                  const MemRefToCPipelineOptions &options) {
  pm.addPass(std::make_unique<PreparePass>());
  pm.addPass(createConvertBufferizationToMemRefPass());

  // Down to sequential loops of loads and stores.
  pm.addPass(createConvertLinalgToLoopsPass());
  pm.addPass(createConvertComplexToStandardPass());
  pm.addPass(std::make_unique<NormalizePass>());
  TosaToArithPassOptions tosaOptions;
  tosaOptions.includeApplyRescale = true;
  pm.addPass(createTosaToArithPass(tosaOptions));
  pm.addPass(createLowerAffinePass());
  pm.addPass(std::make_unique<DecomposePass>());

  // No loop is parallel any more, and no function has two bodies yet.
  if (options.storage != MemRefToCStorage::None) {
    memref::PlanBufferArenaPassOptions arenaOptions;
    if (options.storage == MemRefToCStorage::Global)
      arenaOptions.storage = memref::ArenaStorage::Global;
    else if (options.storage == MemRefToCStorage::Argument)
      arenaOptions.storage = memref::ArenaStorage::Argument;
    pm.addPass(memref::createPlanBufferArenaPass(arenaOptions));
  }
  if (options.specializeArguments)
    pm.addPass(memref::createSpecializeMemRefArgumentsPass());

  // Down to pointers and index arithmetic.
  pm.addPass(createRecordMemRefTypesPass());
  pm.addPass(ptr::createPtrCallingConventionPass());
  pm.addPass(createConvertMemRefToPtrPass());
  pm.addPass(createLowerAffinePass());
  pm.addPass(createCanonicalizerPass());
  pm.addPass(createCSEPass());

  ConvertPtrToEmitCPassOptions emitCOptions;
  emitCOptions.language = options.language;
  emitCOptions.header = options.header;
  pm.addPass(createConvertPtrToEmitCPass(emitCOptions));
}

void mlir::registerMemRefToCPipeline() {
  PassRegistration<PreparePass>();
  PassRegistration<DecomposePass>();
  PassRegistration<NormalizePass>();
  PassPipelineRegistration<MemRefToCPipelineOptions>(
      "memref-to-c-pipeline",
      "Lower bufferized Linalg, affine and vector ops to EmitC, which "
      "`mlir-translate -mlir-to-cpp` prints as C or C++",
      buildMemRefToCPipeline);
}
