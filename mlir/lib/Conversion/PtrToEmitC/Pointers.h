//===- Pointers.h - Pointers and memory in C --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MLIR_LIB_CONVERSION_PTRTOEMITC_POINTERS_H
#define MLIR_LIB_CONVERSION_PTRTOEMITC_POINTERS_H

#include "Steps.h"
#include "mlir/Dialect/Ptr/IR/PtrOps.h"

namespace mlir::ptr_to_emitc {

/// Returns true if `op` is for `verifyPointerOp` and `lowerPointers`.
bool isPointerOp(Operation *op);
LogicalResult verifyPointerOp(Operation *op, CTarget &target);

/// Converts the ops on pointers, and gives each pointer its type in C.
void lowerPointers(ModuleOp module, Symbols &symbols, CTarget &target);

struct PointerFacts {
  /// The address may matter even if nothing is accessed through it.
  DenseSet<Value> observed;
  /// The memory may be accessed as several types.
  DenseSet<Value> punned;
};

/// Replaces each `ptr` type by a pointer of EmitC, and converts the pointers
/// that branches, calls and the like pass on.
PointerFacts assignPointerTypes(ModuleOp module, CTarget &target);

/// Spells the type of a value in memory. It is one word, even for a pointer.
std::string spellElement(Type type, CTarget &target);

Type getPointerTo(MLIRContext *context, StringRef pointee, bool isConst);
StringRef getPointee(Value pointer);
bool isConst(Value pointer);
Value convertPointer(OpBuilder &builder, Value pointer, Type type);

/// Returns the allocas that cannot be arrays. Each `memref.alloca_scope` around
/// one becomes a function, as C releases them only on return.
DenseSet<Operation *> prepareAllocas(ModuleOp module, Symbols &symbols,
                                     CTarget &target);

/// Each returns a pointer of the type that the result of `op` has now.
Value lowerAlloc(OpBuilder &builder, ptr::AllocOp op, CTarget &target);
Value lowerAlloca(OpBuilder &builder, ptr::AllocaOp op, bool isArray,
                  bool isPunned, CTarget &target);

/// Tells the compilers not to unroll a loop that makes a volatile store. A
/// paced copy has such a loop, and gets slower if its loads move ahead of the
/// stores.
void keepVolatileLoops(ModuleOp module, CTarget &target);

LogicalResult verifyInitialValue(ptr::GlobalOp op);
void lowerGlobal(OpBuilder &builder, ptr::GlobalOp op, bool isPunned,
                 CTarget &target);

/// Rewrites the atomic ops that C has no builtin for by those that it has.
void expandAtomics(ModuleOp module);

/// On an access of the bits of a float, this holds the type of that.
inline constexpr StringLiteral kFloatTypeAttrName = "float_type";

/// Returns the type that `op` accesses if it is atomic, or else null.
Type getAtomicType(Operation *op);
SmallVector<Value> lowerAtomic(OpBuilder &builder, Operation *op,
                               CTarget &target);

} // namespace mlir::ptr_to_emitc

#endif // MLIR_LIB_CONVERSION_PTRTOEMITC_POINTERS_H
