//===- Roots.cpp - Where buffers come from --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/MemRef/Analysis/Roots.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace mlir::memref;

RootKind memref::classifyRoot(Value root) {
  if (Operation *op = root.getDefiningOp()) {
    if (isa<GetGlobalOp>(op))
      return RootKind::Global;
    // A null memref has no byte that another root could share.
    if (isa<NullOp>(op))
      return RootKind::Allocation;
    return hasEffect<MemoryEffects::Allocate>(op, root) ? RootKind::Allocation
                                                        : RootKind::Unknown;
  }

  Block *block = root.getParentBlock();
  auto function = dyn_cast<FunctionOpInterface>(block->getParentOp());
  if (!function || block != &function.front())
    return RootKind::Unknown;
  unsigned position = cast<BlockArgument>(root).getArgNumber();
  if (position >= function.getNumArguments())
    return RootKind::Allocation;
  return function.getArgAttr(position, "llvm.noalias")
             ? RootKind::NoAliasArgument
             : RootKind::Argument;
}

AliasClasses AliasClasses::getForArgument(bool mayBeShared, bool mayBeGlobal) {
  AliasClasses classes = get(RootKind::Allocation);
  if (mayBeShared) {
    classes.in |= 1u << SharedArguments;
    classes.meets |= 1u << SharedArguments;
  }
  if (mayBeGlobal) {
    classes.in |= 1u << GlobalArguments;
    classes.meets |= 1u << Globals;
  }
  return classes;
}

AliasClasses AliasClasses::get(RootKind kind) {
  switch (kind) {
  case RootKind::Allocation:
  case RootKind::NoAliasArgument:
    return {1u << Reachable, 1u << Unknowns};
  case RootKind::Global:
    return {1u << Reachable | 1u << Globals,
            1u << Unknowns | 1u << GlobalArguments};
  case RootKind::Argument:
    return getForArgument(/*mayBeShared=*/true, /*mayBeGlobal=*/true);
  case RootKind::Unknown:
    return {1u << Reachable | 1u << Unknowns, 1u << Reachable};
  }
  llvm_unreachable("unknown kind of root");
}

bool memref::mayBeSharedByThreads(Value root) {
  if (cast<PtrLikeTypeInterface>(root.getType()).getMemorySpace())
    return true;
  // All threads that run a function of a device module get the same arguments.
  Operation *owner = root.getParentRegion()->getParentOp();
  return isa<BlockArgument>(root) && isa<FunctionOpInterface>(owner) &&
         owner->getParentOp() && !isa<ModuleOp>(owner->getParentOp());
}
