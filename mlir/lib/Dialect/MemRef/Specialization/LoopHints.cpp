//===- LoopHints.cpp - Keep LLVM on the rows ------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With `llvm.noalias`, LLVM has two choices that make a loop over the rows of a
// buffer slower than it was:
//
//   - It unrolls a short row, and then vectorizes the loop around it with
//     gathers and scatters.
//   - It unrolls a long row, and then keeps all of it in registers across the
//     loop around it, which spills.
//
// A loop annotation rules each of them out.
//
//===----------------------------------------------------------------------===//

#include "Specialization.h"
#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::memref;
using namespace mlir::memref::specialization;

/// A row of more elements does not fit into the registers.
static constexpr int64_t kMaxRowInRegisters = 256;

static constexpr StringLiteral kLoopAttrName = "loop_annotation";
static constexpr StringLiteral kLinalgAttrName = "loop_annotations";

/// Returns the annotation for the loops around one that writes `size` elements
/// of a row of `buffer`, or null if they need none.
static Attribute getAnnotation(Value buffer, int64_t size) {
  auto type = dyn_cast<MemRefType>(buffer.getType());
  if (!type || !type.isLastDimUnitStride() || ShapedType::isDynamic(size) ||
      size <= kMaxShortRow)
    return nullptr;
  MLIRContext *context = type.getContext();
  BoolAttr disable = BoolAttr::get(context, true);
  LLVM::LoopVectorizeAttr vectorize;
  LLVM::LoopLICMAttr licm;
  if (size > kMaxRowInRegisters)
    licm = LLVM::LoopLICMAttr::get(context, disable, BoolAttr());
  else
    vectorize =
        LLVM::LoopVectorizeAttr::get(context, disable, {}, {}, {}, {}, {}, {});
  return LLVM::LoopAnnotationAttr::get(context, /*disableNonforced=*/{},
                                       vectorize, /*interleave=*/{},
                                       /*unroll=*/{}, /*unrollAndJam=*/{}, licm,
                                       {}, {}, {}, {}, {}, {}, {}, {}, {});
}

static void annotate(linalg::LinalgOp op) {
  if (op.getNumDpsInits() == 0 || op->getDiscardableAttr(kLinalgAttrName))
    return;
  OpOperand *output = op.getDpsInitOperand(0);
  ArrayRef<AffineExpr> indices = op.getMatchingIndexingMap(output).getResults();
  if (indices.empty())
    return;
  auto row = dyn_cast<AffineDimExpr>(indices.back());
  if (!row || row.getPosition() == 0)
    return;
  if (Attribute annotation = getAnnotation(
          output->get(), op.getStaticLoopRanges()[row.getPosition()])) {
    SmallVector<Attribute> annotations(row.getPosition(), annotation);
    op->setDiscardableAttr(kLinalgAttrName,
                           ArrayAttr::get(op->getContext(), annotations));
  }
}

static void annotate(StoreOp store) {
  if (store.getIndices().empty())
    return;
  scf::ForOp row = scf::getForInductionVarOwner(store.getIndices().back());
  if (!row || row.getInductionVar() != store.getIndices().back())
    return;
  Attribute annotation = getAnnotation(store.getMemRef(), getTripCount(row));
  // A loop that does other work may be worth vectorizing.
  for (Operation *inner = row; annotation; inner = inner->getParentOp()) {
    Operation *outer = inner->getParentOp();
    if (!isa<scf::ForOp>(outer) || outer->getDiscardableAttr(kLoopAttrName) ||
        !llvm::hasSingleElement(inner->getBlock()->without_terminator()))
      return;
    outer->setDiscardableAttr(kLoopAttrName, annotation);
  }
}

void specialization::addLoopHints(FunctionOpInterface function) {
  function->walk([](Operation *op) {
    if (auto structured = dyn_cast<linalg::LinalgOp>(op))
      annotate(structured);
    else if (auto store = dyn_cast<StoreOp>(op))
      annotate(store);
  });
}
